#include "slosh/base/translation.h"
#include "slosh/level/level.h"
#include "slosh/level/limits.h"
#include "slosh/level/zone.h"
#include "slosh/physics/particles/liquid.h"

#include <algorithm>

namespace slosh::level::zones {
namespace {

/// The acceleration that a magnet gives at each point.
class MagnetForce {
public:
    explicit MagnetForce(const Zone& magnet)
        : centre_(magnet.position("at")), radius_(magnet.number("reach")), pull_(magnet.number("pull")) {}

    Vec2 operator()(Vec2 point, Vec2 velocity) const {
        const Vec2 inwards = (centre_ - point) / radius_;
        const float distance = glm::length(inwards);
        const float brake = pull_ > 0 ? brake_rate * positive_part(1 - distance / brake_fraction) : 0;
        return inwards * (pull_ * positive_part(1 - distance) / std::max(distance, fade_fraction)) -
               velocity * brake;
    }

private:
    // The pull fades towards the centre within this fraction of the radius.
    static constexpr float fade_fraction = 0.1f;
    // Within this fraction of its radius a magnet also brakes, or things would oscillate for ever.
    static constexpr float brake_fraction = 0.35f;
    static constexpr float brake_rate = 8;  // In 1/s.

    Vec2 centre_;
    float radius_;
    float pull_;
};

Range reach_range(const Level& level) {
    return {2 * level.spacing, 2 * glm::length(level.size)};
}

geometry::Outline magnet_outline(const Zone& magnet) {
    return geometry::disc(magnet.position("at"), magnet.number("reach"), magnet.number("reach") / 500);
}

void pull_liquid(const Zone& magnet, const LiquidInZone& in) {
    const MagnetForce force(magnet);
    in.liquid.attract([&](Vec2 point, Vec2 velocity) { return force(point, velocity) * in.strength; },
                      in.region.bounds());
}

std::optional<Vec2> pull_body(const Zone& magnet, const BodyNearZone& body) {
    if (!body.is_steel) return std::nullopt;
    return MagnetForce(magnet)(body.position, body.velocity);
}

}  // namespace

ZoneDef magnet() {
    return {
        .name = "magnet",
        .list = "magnets",
        .doc =
            "A magnet pulls magnetic liquid, such as mercury, and steel bodies. Near its middle it also "
            "brakes them, and so holds them.",
        .lesson = for_tr("A magnet pulls mercury and steel"),
        .colour = 0xFF7373,
        .keys = {key::position("at", "Its middle.").required(),
                 key::number("reach",
                             "The distance at which its pull has faded evenly to nothing. It is from 2 "
                             "spacings to twice the board's diagonal.")
                     .radius()
                     .limited_by(reach_range)
                     .required()
                     .example("1.2"),
                 key::number("pull", "The acceleration near its middle. A negative value repels.")
                     .in("m/s²")
                     .from_to(-limits::push, limits::push)
                     .defaults_to(40)},
        .medium = Medium::any,
        .outline = magnet_outline,
        .push_liquid = pull_liquid,
        .push_body = pull_body,
        .max_acceleration = [](const Zone& zone) { return std::abs(zone.number("pull")); },
        .digest_id = 1,
    };
}

}  // namespace slosh::level::zones
