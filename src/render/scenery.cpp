#include "scenery.h"

#include "slosh/field/field.h"
#include "slosh/render/camera.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int board_texels = 1600;
constexpr int thing_texels = 512;

float texel_for(const Level& level, float detail) {
    return std::max(level.size.x, level.size.y) / (detail * board_texels);
}

// Far enough for shadows, and for the liquid to find the walls that it touches.
float range_for(const Level& level) {
    return std::max(1.6f * trim_of(level), 1.5f * Field::ball_radius_for(level.size, level.spacing));
}

Outline rounded(const Box& box, float radius) {
    Loop corners = corners_of(box.grown(-radius));
    Drawing drawing{{corners}, {}};
    corners.push_back(corners.front());
    drawing.strokes.push_back({corners, radius});
    return shape_of(drawing, radius / 400).outline;
}

Stamp walls_of(const Level& level, float detail) {
    const float trim = trim_of(level);
    const Outline hollow =
        intersect(level.room, rounded(level.board(), std::min(0.6f * trim, 2.5f * level.spacing)));
    return stamp_of(subtract(rounded(level.board().grown(trim), 1.6f * trim), hollow),
                    texel_for(level, detail), range_for(level), 2048);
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

}  // namespace

Scenery::Scenery(const Simulation& simulation, float detail)
    : level(simulation.level()), trim(trim_of(level)), walls(walls_of(level, detail)), wiring(level) {
    const auto stamp = [&](const Outline& outline, float ranges) {
        return stamp_of(outline, texel_for(level, detail), ranges * range_for(level), thing_texels);
    };
    for (const Body& body : level.bodies) bodies.push_back(stamp(own_shape_of(body).outline, 1));
    for (const Outline& drain : level.drains) {
        if (!drain.empty()) drains.push_back(stamp(drain, 2));
    }
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const float area =
            static_cast<float>(simulation.rules().tally().goals[i].needed) * square(level.spacing);
        goals.push_back({stamp(level.goals[i].outline, 1),
                         fill_line_in(intersect(level.goals[i].outline, level.room), area)});
    }
    for (const Zone& zone : level.zones) zones.push_back(stamp(zone.outline, 1));
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const Signal& signal = level.signals[i];
        if (signal.outline.empty()) continue;
        feelers.emplace_back(i, Goal{stamp(signal.outline, 1),
                                     fill_line_in(intersect(signal.outline, level.room), signal.threshold)});
    }
    if (!level.grates.empty())
        grates.emplace(stamp_of(level.grates, texel_for(level, detail), range_for(level), board_texels));
    if (!level.stars.empty()) star.emplace(stamp(star_of(trim), 1));
}

}  // namespace slosh
