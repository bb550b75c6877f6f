#include "slosh/qa/inspector.h"

#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

Level box_closed_by(std::string_view closing) {
    return level_with(fmt::format(R"("size": [3, 2], "pools": [{{"rect": [1.1, 1.1, 0.8, 0.4]}}],
        "walls": [{{"path": "M 1 1 V 1.9 H 2 V 1 {}", "width": 0.1}}],
        "bodies": [{{"id": "post", "circle": [1.5, 1.7, 0.1], "spin": 0}}])",
                                  closing));
}

TEST(LeakChecker, PassesASealedTankAndCatchesOneWithAHole) {
    Simulation sealed(box_closed_by("Z"));
    Simulation holed(box_closed_by("H 1.4"));
    const Inspector inspector(sealed);
    run_for(sealed, 1);
    run_for(holed, 1);
    EXPECT_EQ(inspector.inspect(sealed, 0), Findings());
    EXPECT_GT(inspector.inspect(holed, 0).escaped, 50);
}

TEST(LeakChecker, EachDetectorFiresForOneParticle) {
    const Simulation simulation(box_closed_by("Z"));
    const Inspector inspector(simulation);
    const auto with_first = [&](const Particle& particle) {
        std::vector<Particle> particles = simulation.liquid().particles();
        particles.front() = particle;
        return inspector.inspect(particles, simulation.bodies().motions(), 0);
    };
    EXPECT_EQ(with_first({{0.94f, 1.5f}}), Findings{.escaped = 1});
    EXPECT_EQ(with_first({{3.01f, 1}}), Findings{.escaped = 1});
    EXPECT_EQ(with_first({{1.047f, 1.5f}}), Findings{.buried = 1});
    EXPECT_EQ(with_first({{1.5f, 1.797f}}), Findings{.buried = 1});
    EXPECT_EQ(with_first({{NAN, 1.5f}}), Findings{.not_finite = 1});
    EXPECT_EQ(with_first({{1.5f, 1.5f}, {0, INFINITY}}), Findings{.not_finite = 1});

    std::vector<Particle> fewer = simulation.liquid().particles();
    fewer.pop_back();
    EXPECT_EQ(inspector.inspect(fewer, simulation.bodies().motions(), 0), Findings{.missing = 1});
    EXPECT_EQ(inspector.inspect(fewer, simulation.bodies().motions(), 1), Findings());
}

}  // namespace
}  // namespace slosh
