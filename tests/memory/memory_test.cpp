// These tests count what the liquid allocates. They use only driven bodies, because Box2D allocates for free
// ones.

#include "scenes.h"
#include "slosh/sim/rewind/ghost.h"
#include "slosh/sim/rewind/rewind_buffer.h"

#include <gtest/gtest.h>
#include <malloc.h>

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::int64_t> allocations;
std::atomic<std::int64_t> live_bytes;

void* counted(void* memory) {
    if (memory == nullptr) throw std::bad_alloc();
    ++allocations;
    live_bytes += static_cast<std::int64_t>(malloc_usable_size(memory));
    return memory;
}

[[gnu::noinline]] void release(void* memory) {
    live_bytes -= static_cast<std::int64_t>(malloc_usable_size(memory));
    std::free(memory);
}

}  // namespace

void* operator new(std::size_t size) {
    return counted(std::malloc(size));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(std::aligned_alloc(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* memory) noexcept {
    release(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    release(memory);
}
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    release(memory);
}
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    release(memory);
}

namespace slosh {
namespace {

TEST(Memory, SteadyPlayAllocatesNothingEvenAsLiquidSleepsAndWakes) {
    // The command is never reached. A tick without one must not pay for it.
    level::InputTrack track = rocking_track(0, level::ticks_in(122));
    track.commands.push_back({level::ticks_in(200), level::EraseLiquid{{{{1, 1}}, 1}}});
    for (const char* view : {"side", "top"}) {
        for (const int threads : {1, 2}) {
            sim::Simulation simulation(
                level_with(fmt::format(R"("size": [4, 3], "view": "{}", "pools": [{{"rect": [0, 0, 4, 1.2]}}],
                "walls": [{{"circle": [1, 1.5, 0.3]}}], "drains": [{{"rect": [0, 2.5, 0.1, 0.1]}}],
                "bodies": [{{"id": "post", "rect": [2.5, 0.5, 0.2, 0.8], "spin": 0}}])",
                                       view)),
                {.threads = threads});
            const std::int64_t at_start = allocations;
            play_for(simulation, track, 4);
            const std::int64_t warm = allocations;
            play_for(simulation, track, 4);
            while (simulation.liquid().stats().active > 100 && simulation.ticks() < level::ticks_in(120))
                simulation.tick({});
            const int asleep = simulation.liquid().stats().asleep;
            play_for(simulation, track, 2);
            EXPECT_EQ(allocations - warm, 0) << view << ", " << threads;
            EXPECT_GT(warm, at_start) << "the counter works";
            EXPECT_GT(asleep, 1000);
        }
    }
}

// Counts all the memory that the simulation holds, including the grids of walls.
std::int64_t bytes_a_particle(const level::Level& level, const physics::LiquidOptions& options) {
    const std::int64_t before = live_bytes;
    sim::Simulation simulation(level, options);
    rock_for(simulation, 0.2);
    return (live_bytes - before) / simulation.liquid().count();
}

// The same state is stored at every tick. That is fast, and it takes as much memory as any other state.
TEST(Memory, RewindBufferAndGhostTakeAtMost64MBAndAHugeLevelRewindsLess) {
    const auto seconds_kept = [](const char* size, int ticks) {
        const sim::Simulation simulation(level_with(
            fmt::format(R"("size": [{0}], "pools": [{{"liquid": "oil", "rect": [0, 0, {0}]}}])", size)));
        const std::int64_t before = live_bytes;
        sim::RewindBuffer rewind_buffer(simulation, level::Tilt(0));
        std::int64_t most = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            rewind_buffer.add(simulation, {});
            most = std::max<std::int64_t>(most, live_bytes - before);
        }
        fmt::print("{} particles: {:.1f} s in {} bytes\n", simulation.liquid().count(),
                   level::seconds_in(rewind_buffer.ticks()), most);
        EXPECT_LT(rewind_buffer.ticks(), ticks) << "it was full";
        EXPECT_LE(most + sim::Ghost::memory_budget, 64'000'000) << size;
        return level::seconds_in(rewind_buffer.ticks());
    };
    EXPECT_GT(seconds_kept("3.75, 2.25", 10'000), 120);
    EXPECT_GT(seconds_kept("18.75, 3.75", 400), 3);
}

TEST(Memory, AParticleTakesAtMost350Bytes) {
    const level::Level lake = level_with(R"("size": [93.75, 2.25], "pools": [{"rect": [0, 0, 93.75, 1.5]}])");
    const level::Level pond = level_with(R"("size": [7.5, 3], "pools": [{"rect": [0, 0, 7.5, 2.25]}])");
    EXPECT_LE(bytes_a_particle(pond, {.threads = 8}), 350);
    for (const int lanes : physics::lane_counts()) {
        const std::int64_t each = bytes_a_particle(lake, {.threads = 2, .max_lanes = lanes});
        fmt::print("{} lanes: {} bytes a particle\n", lanes, each);
        EXPECT_LE(each, 350) << lanes;
        EXPECT_GT(each, 20);
    }
}

}  // namespace
}  // namespace slosh
