#include "slosh/qa/search/input_noise.h"

#include "slosh/base/rng.h"

#include <cmath>
#include <utility>

namespace slosh::qa {

int InputNoise::scaled_tick(int tick) const {
    return static_cast<int>(std::lround(tick * time_scale));
}

level::InputTrack InputNoise::apply(const level::InputTrack& track) const {
    level::InputTrack copied = track;
    if (copied.keys.empty()) copied.keys.push_back({0, level::Tilt(0)});
    for (level::InputTrack::Key& key : copied.keys)
        key = {scaled_tick(key.tick), key.tilt * tilt_scale + bias};
    for (level::TimedCommand& timed : copied.commands) timed.tick = scaled_tick(timed.tick);
    return copied;
}

int InputNoise::deadline(int within_ticks) const {
    constexpr double grace_seconds = 3;  // In seconds. A copy that is only late has not failed.
    return scaled_tick(within_ticks) + level::ticks_in(grace_seconds);
}

std::array<InputNoise, unsteady_count> unsteady_noises() {
    Rng rng(1);
    const auto shuffled_steps = [&] {
        std::array<double, unsteady_count> steps{};
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps.at(i) = 2.0 * static_cast<double>(i) / (unsteady_count - 1) - 1;
            std::swap(steps.at(i), steps.at(rng.index_below(i + 1)));
        }
        return steps;
    };
    const auto pace = shuffled_steps();
    const auto size = shuffled_steps();
    const auto bias_x = shuffled_steps();
    const auto bias_y = shuffled_steps();

    std::array<InputNoise, unsteady_count> noises;
    for (std::size_t i = 0; i < noises.size(); ++i)
        noises.at(i) = {1 + 0.02 * pace.at(i), 1 + 0.03 * size.at(i),
                        0.5 * level::Tilt(bias_x.at(i), bias_y.at(i))};
    return noises;
}

}  // namespace slosh::qa
