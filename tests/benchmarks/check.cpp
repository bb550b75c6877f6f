// Times the checks that `slosh check` and the editor run after each change. The time should grow linearly
// with the number of pools.

#include "scenes.h"
#include "slosh/qa/lint/level_linter.h"

#include <benchmark/benchmark.h>

namespace slosh {
namespace {

void check_pools(benchmark::State& state) {
    std::string pools;
    for (int i = 0; i < state.range(0); ++i) {
        const Vec2 centre = 0.3f * Vec2(i % 39 + 1, i / 39 + 1);
        pools += fmt::format(R"({{"circle": [{}, {}, 0.09]}},)", centre.x, centre.y);
    }
    const std::string text = level_text(fmt::format(R"("size": [12, 9], "pools": [{}])", pools));
    while (state.KeepRunning()) benchmark::DoNotOptimize(qa::LevelReview(text, "").valid);
}

BENCHMARK(check_pools)->Unit(benchmark::kMillisecond)->Arg(250)->Arg(500)->Arg(1000);

}  // namespace
}  // namespace slosh
