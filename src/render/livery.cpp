#include "livery.h"

#include "slosh/field/tints.h"
#include "slosh/render/camera.h"
#include "wiring.h"

#include <algorithm>

namespace slosh {
namespace {

Outline rounded(const Box& box, float radius) {
    Loop corners = corners_of(box.grown(-radius));
    Drawing drawing{{corners}, {}};
    corners.push_back(corners.front());
    drawing.strokes.push_back({corners, radius});
    return shape_of(drawing, radius / 400).outline;
}

}  // namespace

Outline porcelain_of(const Level& level) {
    const float trim = trim_of(level);
    const Outline hollow =
        intersect(level.room, rounded(level.board(), std::min(0.6f * trim, 2.5f * level.spacing)));
    return subtract(rounded(level.board().grown(trim), 1.6f * trim), hollow);
}

Outline star_of(float radius) {
    Loop points;
    for (int i = 0; i < 10; ++i)
        points.emplace_back(direction(pi / 2 + pi / 5 * i) * (i % 2 == 0 ? 1.0 : 0.5) * double{radius});
    return {points};
}

float fill_line_in(const Outline& basin, float area) {
    constexpr int slices = 400;
    const Region region(basin);
    const float step = region.bounds().size().y / slices;
    float height = region.bounds().low.y;
    for (int slice = 0; slice < slices && area > 0 && !basin.empty(); ++slice, height += step) {
        const std::vector<float> crossings = region.crossings_at(height + step / 2);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
            area -= (crossings[i + 1] - crossings[i]) * step;
    }
    return height;
}

std::optional<float> ball_radius_of(const Body& body) {
    const Shape& shape = body.shape;
    if (!shape.fills.empty() || shape.strokes.size() != 1 || shape.strokes[0].points.size() != 1)
        return std::nullopt;
    return shape.strokes[0].radius;
}

Kinds gases_of(const Level& level) {
    Kinds gases = 0;
    for (Kind kind = 0; kind < level.kind_count(); ++kind)
        gases |= level.liquids[kind].material.gas ? only(kind) : 0;
    return gases;
}

Colour colour_of(const Level& level, Kind kind, std::optional<Dye> dye) {
    return dye && *dye != Dye(0) ? Colour(colour_of(*dye), 1) : rgb(level.liquids[kind].colour);
}

// Light bodies look like wood, heavy ones like stone, driven ones like brass, and brittle ones like brick.
Colour paint_of(const Body& body) {
    if (body.when) return Wiring::colour_of(*body.when);
    if (body.steel) return palette::steel;
    if (body.strength) return rgb(0xCC785C);
    if (body.drive) return palette::brass;
    return body.density <= 1 ? rgb(0xED944D) : rgb(0x99A8BD);
}

// A goal for clear water is mint. Any other goal has the colour of the liquid that it needs.
Colour paint_of(const Goal& goal, const Level& level) {
    if (goal.body || (goal.liquid == kind::water && !goal.sieve.dye && !level.flood)) return palette::mint;
    return glm::mix(colour_of(level, goal.liquid, goal.sieve.dye), Colour(1), 0.2f);
}

Colour paint_of(const Floe& floe, const Level& level) {
    Colour sum(0);
    const std::size_t stride = floe.grains.size() / 64 + 1;
    for (std::size_t i = 0; i < floe.grains.size(); i += stride)
        sum += colour_of(level, floe.grains[i].stuff.kind(), floe.grains[i].stuff.dye());
    return glm::mix(sum / sum.a, palette::frost, 0.55f);
}

bool is_ringed(const Goal& goal, const Level& level) {
    return level.view == View::top || level.flood || goal.body || level.liquids[goal.liquid].material.gas;
}

// In every theme the back stays dark and the walls stay pale, so that all liquids show against them.
Wash wash_of(Theme theme) {
    constexpr std::array<Wash, theme_names.size()> washes{
        {{},
         {{0.36f, -0.04f, -0.36f}, {-0.06f, -0.04f, -0.08f}},
         {{1.02f, -0.08f, -0.56f}, {0.02f, -0.07f, -0.22f}},
         {{0.88f, -0.32f, -0.08f}, {-0.02f, -0.08f, 0.12f}},
         {{0.32f, 0.26f, 0.04f}, {-0.07f, 0.04f, 0.18f}},
         {{-0.08f, -0.48f, -0.24f}, {-0.14f, -0.10f, 0.10f}}}};
    return washes.at(static_cast<std::size_t>(theme));
}

}  // namespace slosh
