#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/geometry/region.h"
#include "slosh/level/element.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <cmath>

namespace slosh::level {
namespace {

// These are in spacings, or in spacings a second.
constexpr double max_tap_speed = 200;
constexpr double max_tap_width = 200;
constexpr int default_tap_width = 4;

Range tap_speed_range(const Level& level) {
    return {level.spacing, max_tap_speed * level.spacing};
}

Range tap_width_range(const Level& level) {
    return {limits::min_width, max_tap_width * level.spacing};
}

Range stock_range(const Level& level) {
    const auto particle = square<double>(level.spacing);
    return {particle * 0.999, static_cast<double>(limits::particles) * particle};
}

Tap read_tap(LoadContext& context, const JsonCursor& object) {
    object.expect_described_keys();
    const double spacing = context.level.spacing;
    Tap tap{context.read_position(object.at("at")), {0, -Tap::default_speed * spacing}, default_tap_width, 0,
            context.read_material(object),          context.read_signal_ref(object)};
    const Aabb inside = context.level.board().expanded(-context.level.spacing / 2);
    tap.mouth = glm::clamp(tap.mouth, inside.low, inside.high);
    if (!geometry::Region(context.level.open_area).contains(tap.mouth))
        object.at("at").report(ErrorCode::contradiction,
                               "the mouth is inside a wall, so nothing could come out");
    if (const std::optional<JsonCursor> velocity = object.find("velocity"))
        tap.velocity = context.read_vector(*velocity);
    if (const std::optional<JsonCursor> width = object.find("width"))
        tap.row_size = std::max(1, static_cast<int>(std::lround(context.read_number(*width) / spacing)));
    tap.stock = static_cast<int>(std::lround(context.read_number(object.at("stock")) / square(spacing)));
    return tap;
}

// This limit also bounds the work of filling pools that overlap.
void check_particles(const LoadContext& context) {
    const double particles = context.level.max_particles();
    if (particles <= static_cast<double>(limits::particles) + 1) return;
    context.root.at(context.level.taps.empty() ? "pools" : "taps")
        .report(ErrorCode::over_limit, "{:.0f} particles are more than the limit of {}; raise the spacing",
                particles, limits::particles);
}

void read_taps(LoadContext& context) {
    context.root.for_each_item(
        "taps", [&](const JsonCursor& tap) { context.level.taps.push_back(read_tap(context, tap)); });
    check_particles(context);
}

void add_taps(const Level& level, LevelHasher& hasher) {
    hasher.add_unless_empty('t', level.taps, [&](const Tap& tap) {
        hasher.add(tap.mouth, tap.velocity, tap.row_size, tap.stock, tap.material, tap.when);
    });
}

// A tap points down by default, so one that has been turned must say where it points.
void turn_default_velocity(Node& tap, const Placement& placement, double spacing) {
    if (!placement.rotates() || tap.find("velocity") != nullptr || !tap.is_object()) return;
    const DVec2 velocity = placement.transform_direction({0, -Tap::default_speed * spacing});
    tap.set("velocity", Node::of(rounded(velocity, placement.decimals())));
}

}  // namespace

ElementDef describe_taps() {
    const KeyDef tap = key::object(
        "tap",
        "A tap pours liquid until its stock is used up. It pauses while its mouth is under liquid or "
        "covered.",
        {
            key::position("at", "The middle of its mouth.").required(),
            key::number("stock", "All the liquid that it will ever give.")
                .in("m²")
                .limited_by(stock_range)
                .required(),
            key::liquid("The liquid that it gives.").defaults_to(R"("water")"),
            key::dye("dye", "The liquid's dye. Without it, the liquid is clear."),
            key::vector("velocity",
                        "The stream's `[vx, vy]`, at 1 to 200 spacings a second. By default it is 40 "
                        "spacings a second, downwards.")
                .in("m/s")
                .limited_by(tap_speed_range)
                .example("[0, -1.5]"),
            key::number("width", "The stream's width, up to 200 spacings. By default it is 4 spacings.")
                .in("m")
                .limited_by(tap_width_range)
                .example("0.15"),
            key::when(),
        });
    return {.key = key::list("taps", tap.doc, tap, limits::machines),
            .palette = {{PaletteEntry::Category::board, "Tap", R"({"at": 0, "liquid": "", "stock": 1})",
                         "It pours until its stock is gone."}},
            .read = read_taps,
            .add_to_digest = add_taps,
            .finish_transform = turn_default_velocity};
}

}  // namespace slosh::level
