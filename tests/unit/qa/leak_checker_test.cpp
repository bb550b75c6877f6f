#include "slosh/qa/audit/leak_checker.h"

#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

level::Level box_closed_by(std::string_view closing) {
    return level_with(fmt::format(R"("size": [3, 2], "pools": [{{"rect": [1.1, 1.1, 0.8, 0.4]}}],
        "walls": [{{"path": "M 1 1 V 1.9 H 2 V 1 {}", "width": 0.1}}],
        "bodies": [{{"id": "post", "circle": [1.5, 1.7, 0.1], "spin": 0}}])",
                                  closing));
}

TEST(LeakChecker, PassesASealedTankAndCatchesOneWithAHole) {
    sim::Simulation sealed(box_closed_by("Z"));
    sim::Simulation holed(box_closed_by("H 1.4"));
    const qa::LeakChecker leak_checker(sealed);
    run_for(sealed, 1);
    run_for(holed, 1);
    EXPECT_EQ(leak_checker.count_leaks(sealed, 0), qa::LeakCounts());
    EXPECT_GT(leak_checker.count_leaks(holed, 0).escaped, 50);
}

TEST(LeakChecker, EachDetectorFiresForOneParticle) {
    const sim::Simulation simulation(box_closed_by("Z"));
    const qa::LeakChecker leak_checker(simulation);
    const auto with_first = [&](const physics::Particle& particle) {
        std::vector<physics::Particle> particles = simulation.liquid().particles();
        particles.front() = particle;
        return leak_checker.count_leaks(particles, simulation.bodies().body_states(), 0);
    };
    EXPECT_EQ(with_first({{0.94f, 1.5f}}), qa::LeakCounts{.escaped = 1});
    EXPECT_EQ(with_first({{3.01f, 1}}), qa::LeakCounts{.escaped = 1});
    EXPECT_EQ(with_first({{1.047f, 1.5f}}), qa::LeakCounts{.buried = 1});
    EXPECT_EQ(with_first({{1.5f, 1.797f}}), qa::LeakCounts{.buried = 1});
    EXPECT_EQ(with_first({{NAN, 1.5f}}), qa::LeakCounts{.not_finite = 1});
    EXPECT_EQ(with_first({{1.5f, 1.5f}, {0, INFINITY}}), qa::LeakCounts{.not_finite = 1});

    std::vector<physics::Particle> fewer = simulation.liquid().particles();
    fewer.pop_back();
    EXPECT_EQ(leak_checker.count_leaks(fewer, simulation.bodies().body_states(), 0),
              qa::LeakCounts{.missing = 1});
    EXPECT_EQ(leak_checker.count_leaks(fewer, simulation.bodies().body_states(), 1), qa::LeakCounts());
}

}  // namespace
}  // namespace slosh
