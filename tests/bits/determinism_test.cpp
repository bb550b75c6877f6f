#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/level/replay/replay.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace slosh {
namespace {

std::uint64_t hash_after(std::string_view name, double seconds, const physics::LiquidOptions& options) {
    sim::Simulation simulation(scene(name), options);
    rock_for(simulation, seconds);
    return simulation.hash();
}

std::string_view as_text(const Bytes& bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// These hashes are the same on every compiler and processor. If one changes, the physics has changed: raise
// `physics_version`, and check that the solutions still win.
TEST(Determinism, MatchesTheGoldenHashes) {
    const auto hex = [](std::uint64_t hash) { return fmt::format("{:016x}", hash); };
    EXPECT_EQ(sim::physics_version, 7U);
    EXPECT_EQ(hex(hash_after("workshop", 5, {})), "620051868fa2e40a");
    EXPECT_EQ(hex(hash_after("tray", 5, {})), "bf971adb499653a7");
    EXPECT_EQ(hex(hash_after("lake", 1, {})), "694f9935bc756233");
    EXPECT_EQ(hex(hash_after("factory", 5, {})), "ca2103cf02889110");
    sim::Simulation pond(scene("pond"));
    run_for(pond, 15);
    EXPECT_EQ(hex(pond.hash()), "92e9e0d5b1746712");
}

TEST(Determinism, MatchesTheGoldenHashOfIce) {
    sim::Simulation rink(scene("rink"));
    run_for(rink, 1.6);
    EXPECT_EQ(rink.ice().blocks().size(), 2U);
    run_for(rink, 2.4, {20, 0});
    EXPECT_EQ(rink.ice().blocks().size(), 1U);
    EXPECT_EQ(fmt::format("{:016x}", rink.hash()), "9c82efcce26877d8");
}

TEST(Determinism, MatchesTheGoldenHashOfAir) {
    EXPECT_EQ(fmt::format("{:016x}", hash_after("bottle", 4, {})), "3e746456f3cd746a");
}

TEST(Determinism, MatchesTheGoldenHashOfDigging) {
    sim::Simulation cave(
        level_with(R"("size": [2, 2.6], "spacing": 0.05, "air": true, "sand": [{"circle": [1, 0.6, 1.4]}],
        "pools": [{"rect": [0, 1.5, 2, 0.7]}], "bodies": [{"id": "gem", "circle": [1, 1.2, 0.1], "density": 2}],
        "pipes": [{"line": [[1, 1], [1, 2.4], [0.5, 2.4]], "width": 0.1}])"));
    const auto spade_at = [](int tick) { return Vec2(1 + 0.6 * sin_cos(0.07 * tick).sin, 2 - 0.01 * tick); };
    for (int tick = 0; tick < 180; ++tick)
        cave.tick({rocking(tick), {level::Dig{{spade_at(tick), spade_at(tick + 1)}}}});
    EXPECT_EQ(fmt::format("{:016x}", cave.hash()), "bc17840acc010bed");
}

TEST(Determinism, MatchesTheGoldenHashOfAFlood) {
    EXPECT_EQ(fmt::format("{:016x}", hash_after("aquarium", 3, {})), "94fd64498aa60621");
}

// Recordings store these digests. If they changed, every recording would wrongly report that its level was
// edited.
TEST(Determinism, MatchesTheGoldenDigests) {
    EXPECT_EQ(fmt::format("{:016x}", level::digest_of(scene("workshop"))), "4aff6eef1e3d9cd8");
    EXPECT_EQ(fmt::format("{:016x}", level::digest_of(level::InputTrack{{{0, {1, 2}}, {7, {-0.1, 0}}}})),
              "88cd145ef570fa9c");
}

TEST(Determinism, HoldsAtEveryVectorWidth) {
#if defined(__x86_64__) || defined(__aarch64__)
    ASSERT_GE(physics::lane_counts().front(), 4);
#endif
    for (const char* name : {"workshop", "tray", "factory", "bottle"}) {
        const std::uint64_t widest = hash_after(name, 2, {});
        for (const int lanes : physics::lane_counts())
            EXPECT_EQ(hash_after(name, 2, {.max_lanes = lanes}), widest) << name << ", " << lanes;
    }
}

TEST(Determinism, HoldsWithAnyNumberOfThreads) {
    const std::uint64_t alone = hash_after("lake", 0.5, {});
    for (const int threads : {2, 3, 8})
        EXPECT_EQ(hash_after("lake", 0.5, {.threads = threads}), alone) << threads;
}

TEST(Determinism, HoldsWithThreadsOnATrayThatSleepsAndWakes) {
    const level::Level tray =
        level_with(R"("size": [5, 4], "view": "top", "pools": [{"circle": [1.5, 2, 1.3]}],
        "bodies": [{"id": "ram", "rect": [4.5, 1.8, 0.4, 0.4], "slide": {"by": [-2.2, 0], "seconds": 5}}])");
    sim::Simulation alone(tray);
    sim::Simulation shared(tray, {.threads = 2});
    int max_asleep = 0;
    for (int tick = 0; tick < level::ticks_in(5); ++tick) {
        alone.tick({});
        shared.tick({});
        max_asleep = std::max(max_asleep, shared.liquid().stats().asleep);
    }
    EXPECT_GT(max_asleep, 3000);
    EXPECT_EQ(shared.liquid().stats().asleep, 0);
    EXPECT_EQ(shared.hash(), alone.hash());
}

TEST(Determinism, HoldsWithThreadsOnManyLiquids) {
    for (const char* view : {"side", "top"}) {
        const level::Level level = level_with(fmt::format(R"("size": [3, 2], "view": "{}", "pools": [
            {{"liquid": "lava", "rect": [0, 0, 1, 1.6]}}, {{"dye": "red", "rect": [0, 0, 2, 1.6]}}, {{"liquid": "oil", "rect": [0, 0, 3, 1.6]}}])",
                                                          view));
        sim::Simulation alone(level, {.max_lanes = 4});
        sim::Simulation shared(level, {.threads = 2});
        rock_for(alone, 0.3);
        rock_for(shared, 0.3);
        EXPECT_FALSE(shared.liquid().stones().empty());
        EXPECT_EQ(shared.hash(), alone.hash());
    }
}

TEST(Determinism, HoldsWithThreadsOnAir) {
    const level::Level level =
        level_with(R"("size": [4, 3], "air": true, "pools": [{"rect": [0, 1.2, 4, 1.5]}],
        "bodies": [{"id": "cup", "path": "M 1 0.1 V 0.6 H 2 V 0.1", "width": 0.05}])");
    sim::Simulation alone(level);
    sim::Simulation shared(level, {.threads = 2});
    rock_for(alone, 1.5);
    rock_for(shared, 1.5);
    EXPECT_EQ(shared.hash(), alone.hash());
}

TEST(Snapshot, IsExactWhileLiquidSleepsAndWakesUnderAir) {
    const level::Level level =
        level_with(R"("size": [1.35, 3], "air": true, "walls": [{"rect": [0.6, 0.25, 0.15, 2.4]}],
        "pools": [{"rect": [0, 0, 1.35, 0.9]}], "signals": [{"id": "late", "timer": {"wait": 8}}],
        "bodies": [{"id": "piston", "rect": [-0.05, 2.2, 0.7, 0.2], "slide": {"by": [0, -0.4], "seconds": 2}, "when": "late"}])");
    sim::Simulation original(level);
    int max_asleep = 0;
    while (original.ticks() < level::ticks_in(9)) {
        sim::Simulation copy(level);
        copy.restore(original.snapshot());
        run_for(original, 0.12);
        run_for(copy, 0.12);
        ASSERT_EQ(copy.hash(), original.hash()) << original.ticks();
        max_asleep = std::max(max_asleep, original.liquid().stats().asleep);
    }
    EXPECT_GT(max_asleep, 0);
    EXPECT_EQ(original.liquid().stats().asleep, 0);
}

TEST(Determinism, HoldsWithFarMoreThreadsThanCores) {
    const level::Level sea = level_with(R"("size": [180, 2], "pools": [{"rect": [0, 0, 180, 1.505]}])");
    sim::Simulation alone(sea);
    sim::Simulation shared(sea, {.threads = 128});
    alone.tick({level::Tilt(10)});
    shared.tick({level::Tilt(10)});
    EXPECT_EQ(shared.hash(), alone.hash());
}

TEST(Determinism, DoesNotDependOnTheLevelName) {
    level::Level renamed = scene("workshop");
    renamed.name = "Other";
    renamed.bodies[0].id = "other";
    EXPECT_EQ(sim::Simulation(renamed).hash(), sim::Simulation(scene("workshop")).hash());
}

TEST(Snapshot, KeepsTheSameHashBesideTheOriginalForTenSeconds) {
    for (const char* name : {"workshop", "tray", "factory", "bottle"}) {
        sim::Simulation original(scene(name));
        rock_for(original, 1.37);
        sim::Simulation copy(scene(name));
        run_for(copy, 0.5, {-20, 5});  // Restoring must leave no trace of this run.
        ASSERT_NE(copy.hash(), original.hash());
        copy.restore(original.snapshot());
        for (int tick = 0; tick < 600; ++tick) {
            original.tick({rocking(tick)});
            copy.tick({rocking(tick)});
            ASSERT_EQ(copy.hash(), original.hash()) << name << ", tick " << tick;
        }
    }
}

TEST(Snapshot, AnotherProcessResumesFromIt) {
    const ScratchFolder folder;
    sim::Simulation simulation(scene("workshop"));
    rock_for(simulation, 1);
    const std::filesystem::path before = folder.write("before", as_text(simulation.snapshot()));
    const std::filesystem::path after = folder.path() / "after";
    const std::string command =
        fmt::format("{} workshop '{}' '{}'", SLOSH_RESUME, before.string(), after.string());
    ASSERT_EQ(std::system(command.c_str()), 0);  // NOLINT(concurrency-mt-unsafe)
    rock_for(simulation, 2);
    EXPECT_TRUE(read_file(after, 1U << 20U) == as_text(simulation.snapshot()));
}

TEST(Snapshot, HoldsNoHistory) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 1], "bodies": [{"id": "crate", "rect": [0.3, 0, 0.3, 0.3]}])"));
    run_for(simulation, 5);
    const std::size_t early = simulation.snapshot().size();
    run_for(simulation, 295);
    EXPECT_EQ(simulation.snapshot().size(), early);
}

TEST(Snapshot, ABadOneIsRefusedAndChangesNothing) {
    sim::Simulation simulation(scene("workshop"));
    Bytes damaged = simulation.snapshot();
    damaged[damaged.size() / 2] ^= std::byte{1};
    rock_for(simulation, 0.2);
    const std::uint64_t before = simulation.hash();
    for (const Bytes& bad : {damaged, Bytes(), Bytes(5), sim::Simulation(scene("tray")).snapshot()}) {
        EXPECT_EQ(error_code_from([&] { simulation.restore(bad); }), ErrorCode::bad_snapshot);
    }
    EXPECT_EQ(simulation.hash(), before);
}

}  // namespace
}  // namespace slosh
