#include "slosh/base/translation.h"
#include "slosh/level/limits.h"
#include "slosh/level/zone.h"
#include "slosh/physics/particles/liquid.h"

#include <algorithm>

namespace slosh::level::zones {
namespace {

void blow_liquid(const Zone& fan, const LiquidInZone& in) {
    const Vec2 push = fan.vector("push") * in.strength;
    in.liquid.apply_acceleration(in.region, [push](Vec2 /*position*/, Vec2 /*velocity*/) { return push; });
}

std::optional<Vec2> blow_body(const Zone& fan, const BodyNearZone& body) {
    constexpr float min_density = 0.5f;  // A lighter body would be shot across the board.
    if (!body.is_inside()) return std::nullopt;
    return fan.vector("push") / std::max(body.density, min_density);
}

}  // namespace

ZoneDef fan() {
    return {
        .name = "fan",
        .list = "fans",
        .doc =
            "A fan pushes the liquid in its shape, and each body whose centre of mass is in it. A denser "
            "liquid or body is pushed less, in proportion.",
        .lesson = for_tr("A fan blows liquid along its arrows"),
        .colour = 0xBFF2FF,
        .keys = {key::vector("push", "The acceleration that it gives to water, as `[ax, ay]`.")
                     .in("m/s²")
                     .from_to(0.001, limits::push)
                     .required()
                     .example("[20, 0]")},
        .push_liquid = blow_liquid,
        .push_body = blow_body,
        .max_acceleration = [](const Zone& zone) { return glm::length(zone.vector("push")); },
        .digest_id = 0,
    };
}

}  // namespace slosh::level::zones
