#include "slosh/game/history.h"

#include "scenes.h"
#include "slosh/core/chance.h"
#include "slosh/game/ghost.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

class TickCounter final : public Stopwatch {
public:
    void lap(Stage ended) override { laps += ended == Stage::freezing ? 1 : 0; }
    int laps = 0;
};

TEST(RewindBuffer, EveryStepBackRestoresTheExactEarlierState) {
    Simulation simulation(scene("factory"));
    History history(simulation, Tilt(0));
    std::vector<std::pair<std::uint64_t, Tilt>> past{{simulation.hash(), Tilt(0)}};
    Chance chance(4);
    for (const int ticks : {130, -1, 1, -45, 3, -20, 70, -5, 40, -1000}) {
        for (int i = 0; i < ticks; ++i) {
            const Tilt tilt(chance.between(-20, 20), 0);
            simulation.tick(tilt);
            history.add(simulation, tilt);
            past.emplace_back(simulation.hash(), tilt);
        }
        for (int i = 0; i < -ticks && history.step_back(simulation); ++i) {
            past.pop_back();
            ASSERT_EQ(std::pair(simulation.hash(), history.tilt()), past.back()) << past.size();
        }
        EXPECT_EQ(history.ticks(), simulation.ticks());
    }
    EXPECT_EQ(simulation.ticks(), 0);
}

TEST(RewindBuffer, NoStepBackDoesMoreThanOneTick) {
    TickCounter counter;
    Simulation simulation(level_with(R"("size": [1, 1], "pools": [{"rect": [0, 0, 0.3, 0.3]}])"),
                          {.stopwatch = &counter});
    History history(simulation, Tilt(0));
    int most_laps = 0;
    for (int tick = 0; tick < 200; ++tick) {
        simulation.tick(rocking(tick));
        history.add(simulation, rocking(tick));
        most_laps = std::max(most_laps, std::exchange(counter.laps, 0));
    }
    ASSERT_GT(most_laps, 0);
    while (history.step_back(simulation)) ASSERT_LE(std::exchange(counter.laps, 0), most_laps);
}

TEST(RewindBuffer, WhenItsMemoryIsFullItForgetsTheOldest) {
    Simulation simulation(level_with(R"("size": [1, 1], "pools": [{"rect": [0, 0, 0.5, 0.4]}])"));
    constexpr std::size_t memory = 100'000;
    History history(simulation, Tilt(0), memory);
    std::vector<std::uint64_t> hashes{simulation.hash()};
    for (int tick = 0; tick < 300; ++tick) {
        simulation.tick(rocking(tick));
        history.add(simulation, rocking(tick));
        hashes.push_back(simulation.hash());
        ASSERT_LE(history.bytes(), memory);
    }
    const int reach = history.ticks();
    EXPECT_GT(reach, 50);
    EXPECT_LT(reach, 300);
    while (history.step_back(simulation)) ASSERT_LE(history.bytes(), memory);
    EXPECT_EQ(simulation.hash(), hashes[300 - reach]);
}

TEST(Ghost, FindsItsPlaceAgainAfterAJumpBack) {
    const Script script{{{0, {0, 0}}, {30, {15, -10}}}};
    Simulation truth(scene("tray"));
    play_until(truth, script, 50);
    Ghost ghost(scene("tray"), script);
    ghost.follow(90, 90);
    ghost.follow(50, 4);
    EXPECT_EQ(ghost.simulation().ticks(), 34);
    ghost.follow(50, 30);
    EXPECT_EQ(ghost.simulation().hash(), truth.hash());
}

}  // namespace
}  // namespace slosh
