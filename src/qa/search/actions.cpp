#include "qa/search/actions.h"

#include "qa/search/track_edits.h"

#include <algorithm>
#include <cmath>

namespace slosh::qa {
namespace {

constexpr float action_chance = 0.6f;
constexpr float spade_step = 4.0f / physics::ticks_per_second;  // In metres a tick.
constexpr float cut_length = 0.8f;                              // In metres.

// Millimetres keep a replay short.
Vec2 in_millimetres(Vec2 point) {
    return rounded(DVec2(point), 3);
}

Vec2 random_point_in(const Aabb& box, Rng& rng) {
    const float x = rng.uniform(box.low.x, box.high.x);
    return {x, rng.uniform(box.low.y, box.high.y)};
}

// Returns the part of a line from where it first meets sand to where it last does.
std::vector<Vec2> part_in_sand(const geometry::Stroke& line, const geometry::Terrain& sand) {
    std::vector<Vec2> points;
    std::size_t end = 0;
    const int steps = static_cast<int>(line.length() / line.radius) + 1;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 point = line.point_at(static_cast<float>(step) * line.radius);
        const bool digs = sand.reaches(point, point, 0.9f * line.radius);
        if (digs || !points.empty()) points.push_back(point);
        if (digs) end = points.size();
    }
    points.resize(end);
    return points;
}

std::vector<Vec2> random_tunnel(const sim::Simulation& simulation, const Heuristic& heuristic,
                                const Evaluation& evaluation, Rng& rng) {
    const level::Level& level = simulation.level();
    const Evaluation::Heading& heading = evaluation.headings[rng.index_below(evaluation.headings.size())];
    const Vec2 anywhere = glm::clamp(random_point_in(simulation.sand()->bounds(), rng), Vec2(0), level.size);
    std::vector<Vec2> line = heuristic.route_from(heading.front, heading.target);
    const float draw = rng.uniform(0, 1);
    if (draw < 0.2f) {
        line.resize(1 + rng.index_below(line.size()));
    } else if (draw < 0.35f) {
        line = heuristic.route_from(anywhere, heading.target);
        line.insert(line.begin(), heading.front);
    } else if (draw < 0.5f) {
        line = {heading.front, anywhere};
    } else if (draw < 0.7f && !level.bodies.empty()) {
        line = {simulation.bodies().body_states()[rng.index_below(level.bodies.size())].pose.position,
                anywhere};
    }
    std::vector<Vec2> tunnel = part_in_sand({std::move(line), level.dig_radius}, *simulation.sand());
    // A tunnel that is dug towards the liquid is finished before the liquid enters it.
    if (rng.index_below(2) == 0) std::reverse(tunnel.begin(), tunnel.end());
    return tunnel;
}

}  // namespace

void add_dig(level::InputTrack& track, int tick, std::vector<Vec2> line) {
    const geometry::Stroke stroke{std::move(line)};
    const int steps = static_cast<int>(stroke.length() / spade_step) + 1;
    const auto point_at = [&](int step) {
        return in_millimetres(stroke.point_at(static_cast<float>(step) * spade_step));
    };
    for (int step = 0; step < steps; ++step)
        add_command(track, tick + step, level::Dig{{point_at(step), point_at(step + 1)}});
}

level::Cut cut_across(const sim::Simulation& simulation, std::size_t rope, float length) {
    const std::vector<Vec2> points = simulation.bodies().rope_points(rope);
    const Vec2 middle = (points[0] + points[1]) / 2.0f;
    const Vec2 across =
        perp(points[1] - points[0]) * (length / 2 / std::max(glm::distance(points[0], points[1]), 1e-3f));
    return {{in_millimetres(middle - across), in_millimetres(middle + across)}};
}

bool add_random_action(level::InputTrack& track, const sim::Simulation& simulation,
                       const Heuristic& heuristic, const Evaluation& evaluation, Rng& rng) {
    const level::Level& level = simulation.level();
    if (!level.has_actions() || rng.uniform(0, 1) > action_chance) return false;
    std::vector<std::size_t> buttons;
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        if (level.signals[i].kind == level::Signal::Kind::button) buttons.push_back(i);
    }
    std::vector<std::size_t> ropes;
    for (std::size_t i = 0; i < level.ropes.size(); ++i) {
        if (level.ropes[i].is_cuttable && !simulation.machines().state().ropes[i].is_removed())
            ropes.push_back(i);
    }
    const int tick = track.keys.back().tick;
    const std::size_t digs = simulation.sand() == nullptr ? 0 : 1 + buttons.size() + ropes.size();
    const std::size_t choice =
        rng.index_below(std::max<std::size_t>(buttons.size() + ropes.size() + digs, 1));
    if (choice < buttons.size()) {
        const level::Signal& button = level.signals[buttons[choice]];
        const bool is_held = simulation.machines().circuit().is_held(buttons[choice]);
        add_command(track, tick, level::Press{button.id, !is_held});
        if (!is_held && (button.toggles || rng.index_below(3) == 0))
            add_command(track, tick + 2 * ticks_per_tenth, level::Press{button.id, false});
        return true;
    }
    if (choice < buttons.size() + ropes.size()) {
        add_command(track, tick, cut_across(simulation, ropes[choice - buttons.size()], cut_length));
        return true;
    }
    if (digs == 0) return false;
    std::vector<Vec2> tunnel = random_tunnel(simulation, heuristic, evaluation, rng);
    if (tunnel.empty()) return false;
    add_dig(track, tick, std::move(tunnel));
    return true;
}

}  // namespace slosh::qa
