#include "slosh/qa/audit/leak_checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh::qa {
namespace {

// Outlines only approximate round edges, so a particle may lie this far inside one. In spacings.
constexpr float outline_error = 1.0f / 32;

constexpr double ink_error = 0.002;  // A fraction of all the ink. The solver drops the faintest traces.

bool is_finite(Vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

}  // namespace

std::string LeakCounts::describe() const {
    return fmt::format("{} escaped, {} inside a solid, {} not finite, {} missing", escaped, buried,
                       not_finite, missing);
}

LeakChecker::LeakChecker(const sim::Simulation& simulation)
    : tolerance_(outline_error * simulation.level().spacing),
      start_count_(simulation.count()),
      walls_(simulation.level().walls.outline),
      board_(simulation.level().board()) {
    for (const level::Body& body : simulation.level().bodies)
        bodies_.emplace_back(level::local_shape_of(body).outline);
    for (const geometry::Loop& loop : simulation.level().open_area) {
        if (const double area = geometry::moments_of({loop}).area; area > 0)
            chambers_.push_back({geometry::Region({loop}), area});
    }
    std::stable_sort(chambers_.begin(), chambers_.end(),
                     [](const Chamber& a, const Chamber& b) { return a.area < b.area; });
    const auto wet = [&](Vec2 place) {
        if (const std::size_t chamber = chamber_at(place); chamber < chambers_.size())
            chambers_[chamber].has_liquid = true;
    };
    for (const physics::Particle& particle : simulation.particles()) wet(particle.position);
    for (const level::Pipe& pipe : simulation.level().pipes) wet(pipe.course.points.back());
    for (const level::Tap& tap : simulation.level().taps) {
        const Vec2 aside = perp(glm::normalize(tap.velocity)) * (simulation.level().spacing / 2);
        for (int column = 1 - tap.row_size; column < tap.row_size; column += 2)
            wet(tap.mouth + aside * static_cast<float>(column));
    }
}

LeakCounts LeakChecker::count_leaks(const sim::Simulation& simulation, int drained) const {
    if (const std::optional<sim::Flood>& flood = simulation.flood()) {
        LeakCounts counts = count_leaks(flood->particles(), {}, 0);
        const double missing = flood->missing_ink();
        counts.missing = std::abs(missing) < 1 + ink_error * simulation.rules().progress().total_at_start()
                             ? 0
                             : static_cast<int>(missing);
        return counts;
    }
    const std::vector<physics::Particle> particles = simulation.particles();
    LeakCounts counts = count_leaks(particles, simulation.bodies().body_states(), drained,
                                    simulation.machines().state().bodies);
    if (const geometry::Terrain* const sand = simulation.sand()) {
        for (const physics::Particle& particle : particles)
            counts.buried += sand->contains(particle.position) ? 1 : 0;
    }
    return counts;
}

LeakCounts LeakChecker::count_leaks(std::span<const physics::Particle> particles,
                                    std::span<const physics::BodyState> bodies, int drained,
                                    std::span<const sim::RemovedAt> removals) const {
    LeakCounts counts{.missing = start_count_ - drained - static_cast<int>(particles.size())};
    for (const physics::Particle& particle : particles) {
        const Vec2 at = particle.position;
        if (!is_finite(at) || !is_finite(particle.velocity)) {
            ++counts.not_finite;
            continue;
        }
        bool buried = is_deep_inside(walls_, at);
        for (std::size_t i = 0; i < std::min(bodies.size(), bodies_.size()); ++i)
            buried = buried || ((removals.empty() || !removals[i].is_removed()) &&
                                is_deep_inside(bodies_[i], bodies[i].pose.to_local(at)));
        const std::size_t chamber = walls_.region.contains(at) ? chambers_.size() : chamber_at(at);
        counts.buried += buried ? 1 : 0;
        counts.escaped +=
            !board_.contains(at) || (chamber < chambers_.size() && !chambers_[chamber].has_liquid) ? 1 : 0;
    }
    return counts;
}

bool LeakChecker::is_deep_inside(const Solid& solid, Vec2 point) const {
    if (!solid.region.contains(point)) return false;
    bool deep = true;
    geometry::for_each_edge(solid.outline, [&](Vec2 from, Vec2 to) {
        deep = deep && geometry::Capsule(from, to, tolerance_).distance_to(point).distance > 0;
    });
    return deep;
}

std::size_t LeakChecker::chamber_at(Vec2 point) const {
    const auto holds = [&](const Chamber& chamber) { return chamber.region.contains(point); };
    return std::find_if(chambers_.begin(), chambers_.end(), holds) - chambers_.begin();
}

}  // namespace slosh::qa
