// These tests run random levels that mix liquids, ice and machines. RC_PARAMS sets the seed and the number of
// levels. A failure prints the shrunk level.

#include "random_choices.h"
#include "scenes.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace slosh {
namespace {

constexpr float divider_x = 2.4f;

// Generates a level whose liquid and bodies are all left of a thin wall. No two bodies start in the same
// place.
class MachineMaker {
public:
    explicit MachineMaker(bool driven) : driven_(driven) {}

    std::string level() {
        for (const double x : {0.4, 1.2, 2.0}) {
            switch (pick(0, driven_ ? 5 : 4)) {
                case 0: add_loose_body(x); break;
                case 1: add_chain(x); break;
                case 2: add_hanging_weight(x); break;
                case 3: add_slider(x); break;
                case 4: add_seesaw(x); break;
                default: add_ram(x); break;
            }
        }
        std::vector<std::string> pools;
        for (const double y : {0.0, 0.25}) {
            const char* const liquid = driven_ ? *rc::gen::element("water", "oil", "honey", "mercury", "lava")
                                               : *rc::gen::element("water", "oil", "honey", "mercury");
            pools.push_back(fmt::format(R"({{"liquid": "{}", "rect": [0, {}, {:.2f}, 0.25]}})", liquid, y,
                                        between(1, divider_x)));
        }
        return level_text(fmt::format(R"("size": [3, 2.6], "spacing": 0.05, "max_tilt": 180, "air": {7},
"walls": [{{"line": [[{0}, -1], [{0}, 4]], "width": {1:.3f}}}],
"signals": [{{"id": "late", "timer": {{"wait": 3}}}}],
"freezers": [{{"rect": [{2:.2f}, 0, 0.9, 0.6], "seconds": 0.1}}], "warmers": [{3}],
"pools": [{4}],
"bodies": [{5}],
"ropes": [{6}])",
                                      divider_x, between(0.001, 0.05), between(0, 1.5),
                                      driven_ ? R"({"rect": [0, 0, 3, 2.6], "when": "late"})" : "",
                                      fmt::join(pools, ", "), fmt::join(bodies_, ",\n"),
                                      fmt::join(ropes_, ", "), pick(0, 1) == 1));
    }

private:
    static double any_density() { return *rc::gen::element(0.2, 0.6, 1.0, 2.0, 8.0); }

    std::string add(std::string_view keys) {
        std::string id = fmt::format("b{}", bodies_.size());
        bodies_.push_back(fmt::format(R"({{"id": "{}", {}}})", id, keys));
        return id;
    }

    std::string add_loose_body(double x) {
        const double size = between(0.05, 0.25);
        const double y = between(0.3, 1.5);
        return add(pick(0, 1) == 0 ? fmt::format(R"("circle": [{}, {:.2f}, {:.2f}], "density": {})", x, y,
                                                 size, any_density())
                                   : fmt::format(R"("rect": [{:.2f}, {:.2f}, 0.4, {:.2f}], "density": {})",
                                                 x - 0.2, y, size, any_density()));
    }

    void add_chain(double x) {
        std::string base;
        for (int i = 0, links = pick(1, 7); i < links; ++i) {
            const double top = 2.3 - 0.25 * i;
            base = fmt::format(
                R"(, "on": "{}")",
                add(fmt::format(
                    R"("line": [[{0}, {1:.2f}], [{0}, {2:.2f}]], "width": 0.08, "density": {3}, "hinge": {{"at": [{0}, {1:.2f}]{4}}})",
                    x, top, top - 0.25, any_density(), base)));
        }
    }

    void add_hanging_weight(double x) {
        const std::string id = add_loose_body(x);
        ropes_.push_back(fmt::format(R"({{"from": [{:.2f}, 2.4], "to": "{}", "slack": {:.2f}}})",
                                     x + between(-0.3, 0.3), id, between(0, 0.4)));
    }

    void add_slider(double x) {
        const DVec2 along = direction(between(0, pi));
        add(fmt::format(
            R"("rect": [{:.2f}, {:.2f}, 0.4, 0.15], "density": {}, "rail": {{"along": [{:.3f}, {:.3f}], "limits": [-0.5, 0.5]}})",
            x - 0.2, between(0.3, 1.5), any_density(), along.x, along.y));
    }

    void add_seesaw(double x) {
        const double y = between(0.4, 1.2);
        add(fmt::format(
            R"("rect": [{:.2f}, {:.2f}, 0.6, 0.06], "density": {}, "hinge": {{"at": [{:.2f}, {:.2f}]}})",
            x - 0.3, y, any_density(), x + between(-0.3, 0.3), y));
    }

    void add_ram(double x) {
        add(fmt::format(
            R"("rect": [{:.2f}, -0.1, 0.15, {:.2f}], "slide": {{"by": [{:.2f}, 0], "seconds": {:.2f}}})", x,
            between(0.4, 2), divider_x - 0.2 - x, between(1, 4)));
    }

    bool driven_;
    std::vector<std::string> bodies_;
    std::vector<std::string> ropes_;
};

sim::Simulation random_machine(bool driven) {
    const std::string text = MachineMaker(driven).level();
    RC_LOG() << text << '\n';
    return sim::Simulation(level::parse_level(text, "machine.json"));
}

// Returns the widest gap in any joint or rope, in metres.
float widest_gap(const sim::Simulation& simulation) {
    const level::Level& level = simulation.level();
    const auto moved = [&](std::optional<std::size_t> body, Vec2 point) {
        return body ? simulation.bodies().body_states()[*body].pose.to_world(
                          point - level::centre_of(level.bodies[*body]))
                    : point;
    };
    float widest = 0;
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const std::optional<physics::Joint>& joint = level.bodies[i].joint;
        if (!joint) continue;
        const Vec2 gap = moved(i, joint->anchor) - moved(joint->base, joint->anchor);
        const auto turn = static_cast<float>(std::abs(simulation.bodies().angle(i)));
        widest = std::max(widest, joint->kind == physics::Joint::Kind::hinge
                                      ? glm::length(gap)
                                      : std::abs(cross(gap, joint->axis)) + turn);
    }
    for (std::size_t i = 0; i < level.ropes.size(); ++i) {
        const std::vector<Vec2> points = simulation.bodies().rope_points(i);
        if (!simulation.machines().state().ropes[i].is_removed())
            widest = std::max(widest, glm::distance(points.front(), points.back()) - level.ropes[i].length);
    }
    return widest;
}

double energy_of(const sim::Simulation& simulation) {
    const level::Level& level = simulation.level();
    const auto per_mass = [&](Vec2 position, Vec2 velocity) {
        return level.gravity * position.y + glm::dot(velocity, velocity) / 2;
    };
    double energy = 0;
    for (const physics::Particle& particle : simulation.liquid().particles())
        energy += level.liquids[particle.material.id()].material.density * square(level.spacing) *
                  per_mass(particle.position, particle.velocity);
    for (std::size_t i = 0; i < simulation.bodies().body_states().size(); ++i) {
        const physics::BodyState& state = simulation.bodies().body_states()[i];
        const geometry::Outline& outline = i < level.bodies.size()
                                               ? level.bodies[i].shape.outline
                                               : simulation.ice().blocks()[i - level.bodies.size()]->outline;
        energy += simulation.bodies().mass(i) * per_mass(state.pose.position, state.velocity) +
                  simulation.bodies().density(i) * geometry::moments_of(outline).inertia *
                      square(state.angular_velocity) / 2;
    }
    return energy;
}

// Returns the work that trapped air can give back, by Boyle's law.
double energy_of_air(const sim::Simulation& simulation) {
    constexpr double atmosphere = 100;
    double energy = 0;
    for (const physics::AirPocket& pocket : simulation.liquid().air_pockets()) {
        const double area = std::max(pocket.area, 1e-6f);
        energy += atmosphere * (area - pocket.gas);
        if (pocket.gas > 0) energy += atmosphere * pocket.gas * std::log(pocket.gas / area);
    }
    return energy;
}

RC_GTEST_PROP(Machines, KeepEverythingInTheirChamberAndEveryJointClosed, ()) {
    sim::Simulation simulation = random_machine(true);
    const level::Tilt tilt(pick(-180, 180), 0);
    RC_LOG() << "tilt from 2 s: " << tilt.x << '\n';
    while (simulation.ticks() < level::ticks_in(5)) {
        run_for(simulation, 0.1, simulation.ticks() < level::ticks_in(2) ? level::Tilt(0) : tilt);
        RC_ASSERT(bounds_of_liquid(simulation).high.x < divider_x);
        for (const physics::BodyState& body : simulation.bodies().body_states())
            RC_ASSERT(body.pose.position.x < divider_x);
        // A joint gives a little while a ram crushes its body against the wall.
        RC_ASSERT(widest_gap(simulation) < 0.3f * simulation.level().spacing);
    }
}

RC_GTEST_PROP(Machines, KeepTheirAirAndRestoreExactly, ()) {
    sim::Simulation simulation = random_machine(true);
    const level::Tilt tilt(pick(-180, 180), 0);
    run_for(simulation, 1);
    const double gas = total_gas(simulation);
    run_for(simulation, between(0.1, 3), tilt);
    sim::Simulation copy(simulation.level());
    copy.restore(simulation.snapshot());
    run_for(simulation, 0.5, tilt);
    run_for(copy, 0.5, tilt);
    RC_ASSERT(copy.hash() == simulation.hash());
    RC_ASSERT(std::abs(total_gas(simulation) - gas) <= 1e-4 * gas);
}

RC_GTEST_PROP(Machines, GainNoEnergyUnlessTheyAreDriven, ()) {
    sim::Simulation simulation = random_machine(false);
    const double start = energy_of(simulation);
    // Air throws a layer of liquid a little too hard if it is as thin as a cell of the coarse pressure.
    const double error = (simulation.level().air == physics::AirMode::none ? 0.05 : 0.15) * start;
    double least = start;
    while (simulation.ticks() < level::ticks_in(6)) {
        const std::size_t blocks = simulation.ice().blocks().size();
        run_for(simulation, 0.1);
        // Ice has one density throughout, so freezing two layers moves their weight.
        if (simulation.ice().blocks().size() != blocks) least = start;
        // Squeezed liquid gives back a little energy that is not counted here. Seepage may lift a body by a
        // support radius before the liquid gets under it, and sinks to pay for that.
        double lent = 0;
        for (std::size_t i = 0; i < simulation.bodies().body_states().size(); ++i)
            lent += simulation.bodies().mass(i) * simulation.level().gravity * 2 * simulation.level().spacing;
        const double energy = energy_of(simulation);
        RC_ASSERT(energy < start + error + lent);
        RC_ASSERT(energy < least + error + lent);
        least = std::min(least, energy + energy_of_air(simulation));
    }
}

}  // namespace
}  // namespace slosh
