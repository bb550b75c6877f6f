#include "slosh/qa/inspector.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

// Outlines only approximate round edges, so a particle may lie this far inside one. In spacings.
constexpr float outline_error = 1.0f / 32;

constexpr double ink_error = 0.002;  // A fraction of all the ink. The solver drops the faintest traces.

bool is_finite(Vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

}  // namespace

std::string Findings::describe() const {
    return fmt::format("{} escaped, {} inside a solid, {} not finite, {} missing", escaped, buried,
                       not_finite, missing);
}

Inspector::Inspector(const Simulation& simulation)
    : tolerance_(outline_error * simulation.level().spacing),
      start_count_(simulation.count()),
      walls_(simulation.level().walls.outline),
      board_(simulation.level().board()) {
    for (const Body& body : simulation.level().bodies) bodies_.emplace_back(own_shape_of(body).outline);
    for (const Loop& loop : simulation.level().room) {
        if (const double area = moments_of({loop}).area; area > 0)
            chambers_.push_back({Region({loop}), area});
    }
    std::stable_sort(chambers_.begin(), chambers_.end(),
                     [](const Chamber& a, const Chamber& b) { return a.area < b.area; });
    const auto wet = [&](Vec2 place) {
        if (const std::size_t chamber = chamber_at(place); chamber < chambers_.size())
            chambers_[chamber].wet = true;
    };
    for (const Particle& particle : simulation.particles()) wet(particle.position);
    for (const Tap& tap : simulation.level().taps) {
        const Vec2 aside = left_of(glm::normalize(tap.velocity)) * (simulation.level().spacing / 2);
        for (int column = 1 - tap.across; column < tap.across; column += 2)
            wet(tap.mouth + aside * static_cast<float>(column));
    }
}

Findings Inspector::inspect(const Simulation& simulation, int drained) const {
    if (const std::optional<Flood>& flood = simulation.flood()) {
        Findings findings = inspect(flood->particles(), {}, 0);
        const double missing = flood->unaccounted();
        findings.missing = std::abs(missing) < 1 + ink_error * simulation.rules().tally().all_at_start()
                               ? 0
                               : static_cast<int>(missing);
        return findings;
    }
    return inspect(simulation.particles(), simulation.bodies().motions(), drained,
                   simulation.works().wear().bodies);
}

Findings Inspector::inspect(std::span<const Particle> particles, std::span<const Motion> bodies, int drained,
                            std::span<const Fate> fates) const {
    Findings findings{.missing = start_count_ - drained - static_cast<int>(particles.size())};
    for (const Particle& particle : particles) {
        const Vec2 at = particle.position;
        if (!is_finite(at) || !is_finite(particle.velocity)) {
            ++findings.not_finite;
            continue;
        }
        bool buried = buries(walls_, at);
        for (std::size_t i = 0; i < std::min(bodies.size(), bodies_.size()); ++i)
            buried = buried || ((fates.empty() || !fates[i].is_gone()) &&
                                buries(bodies_[i], bodies[i].pose.to_local(at)));
        const std::size_t chamber = walls_.region.contains(at) ? chambers_.size() : chamber_at(at);
        findings.buried += buried ? 1 : 0;
        findings.escaped +=
            !board_.contains(at) || (chamber < chambers_.size() && !chambers_[chamber].wet) ? 1 : 0;
    }
    return findings;
}

bool Inspector::buries(const Solid& solid, Vec2 point) const {
    if (!solid.region.contains(point)) return false;
    bool deep = true;
    for_each_edge(solid.outline, [&](Vec2 from, Vec2 to) {
        deep = deep && Capsule(from, to, tolerance_).gap_to(point).distance > 0;
    });
    return deep;
}

std::size_t Inspector::chamber_at(Vec2 point) const {
    const auto holds = [&](const Chamber& chamber) { return chamber.region.contains(point); };
    return std::find_if(chambers_.begin(), chambers_.end(), holds) - chambers_.begin();
}

}  // namespace slosh
