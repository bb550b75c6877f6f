#include "slosh/sim/rewind/rewind_buffer.h"

#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/sim/rewind/ghost.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

class TickCounter final : public ProfileSink {
public:
    void end_stage(Stage ended) override { stage_count += ended == Stage::sleep ? 1 : 0; }
    int stage_count = 0;
};

TEST(RewindBuffer, EveryStepBackRestoresTheExactEarlierState) {
    sim::Simulation simulation(scene("factory"));
    sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0));
    std::vector<std::pair<std::uint64_t, level::Tilt>> past{{simulation.hash(), level::Tilt(0)}};
    Rng rng(4);
    for (const int ticks : {130, -1, 1, -45, 3, -20, 70, -5, 40, -1000}) {
        for (int i = 0; i < ticks; ++i) {
            const level::Tilt tilt(rng.uniform(-20, 20), 0);
            simulation.tick({tilt});
            rewind_buffer.add(simulation, {tilt});
            past.emplace_back(simulation.hash(), tilt);
        }
        for (int i = 0; i < -ticks && rewind_buffer.step_back(simulation); ++i) {
            past.pop_back();
            ASSERT_EQ(std::pair(simulation.hash(), rewind_buffer.tilt()), past.back()) << past.size();
        }
        EXPECT_EQ(rewind_buffer.ticks(), simulation.ticks());
    }
    EXPECT_EQ(simulation.ticks(), 0);
}

TEST(RewindBuffer, NoStepBackDoesMoreThanOneTick) {
    TickCounter counter;
    sim::Simulation simulation(level_with(R"("size": [1, 1], "pools": [{"rect": [0, 0, 0.3, 0.3]}])"),
                               {.profiler = &counter});
    sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0));
    int max_stage_count = 0;
    for (int tick = 0; tick < 200; ++tick) {
        simulation.tick({rocking(tick)});
        rewind_buffer.add(simulation, {rocking(tick)});
        max_stage_count = std::max(max_stage_count, std::exchange(counter.stage_count, 0));
    }
    ASSERT_GT(max_stage_count, 0);
    while (rewind_buffer.step_back(simulation))
        ASSERT_LE(std::exchange(counter.stage_count, 0), max_stage_count);
}

TEST(RewindBuffer, WhenItsMemoryIsFullItForgetsTheOldest) {
    sim::Simulation simulation(level_with(R"("size": [1, 1], "pools": [{"rect": [0, 0, 0.5, 0.4]}])"));
    constexpr std::size_t memory = 100'000;
    sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0), memory);
    std::vector<std::uint64_t> hashes{simulation.hash()};
    for (int tick = 0; tick < 300; ++tick) {
        simulation.tick({rocking(tick)});
        rewind_buffer.add(simulation, {rocking(tick)});
        hashes.push_back(simulation.hash());
        ASSERT_LE(rewind_buffer.bytes(), memory);
    }
    const int reach = rewind_buffer.ticks();
    EXPECT_GT(reach, 50);
    EXPECT_LT(reach, 300);
    while (rewind_buffer.step_back(simulation)) ASSERT_LE(rewind_buffer.bytes(), memory);
    EXPECT_EQ(simulation.hash(), hashes[300 - reach]);
}

TEST(Ghost, FindsItsPlaceAgainAfterAJumpBack) {
    const level::InputTrack track{{{0, {0, 0}}, {30, {15, -10}}}};
    sim::Simulation truth(scene("tray"));
    sim::play_until(truth, track, 50);
    sim::Ghost ghost(scene("tray"), track);
    ghost.advance_towards(90, 90);
    ghost.advance_towards(50, 4);
    EXPECT_EQ(ghost.simulation().ticks(), 34);
    ghost.advance_towards(50, 30);
    EXPECT_EQ(ghost.simulation().hash(), truth.hash());
}

}  // namespace
}  // namespace slosh
