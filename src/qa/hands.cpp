#include "slosh/qa/hands.h"

#include "slosh/core/chance.h"

#include <cmath>
#include <utility>

namespace slosh {

int Hand::time_of(int tick) const {
    return static_cast<int>(std::lround(tick * pace));
}

Script Hand::copy(const Script& script) const {
    Script copied = script.keys.empty() ? Script{{{0, Tilt(0)}}} : script;
    for (Script::Key& key : copied.keys) key = {time_of(key.tick), key.tilt * size + bias};
    return copied;
}

int Hand::deadline(int within_ticks) const {
    constexpr double patience = 3;  // In seconds. A copy that is only late has not failed.
    return time_of(within_ticks) + ticks_in(patience);
}

std::array<Hand, unsteady_count> unsteady_hands() {
    Chance chance(1);
    const auto shuffled_steps = [&] {
        std::array<double, unsteady_count> steps{};
        for (std::size_t i = 0; i < steps.size(); ++i) {
            steps.at(i) = 2.0 * static_cast<double>(i) / (unsteady_count - 1) - 1;
            std::swap(steps.at(i), steps.at(chance.below(i + 1)));
        }
        return steps;
    };
    const auto pace = shuffled_steps();
    const auto size = shuffled_steps();
    const auto across = shuffled_steps();
    const auto along = shuffled_steps();

    std::array<Hand, unsteady_count> hands;
    for (std::size_t i = 0; i < hands.size(); ++i)
        hands.at(i) = {1 + 0.02 * pace.at(i), 1 + 0.03 * size.at(i), 0.5 * Tilt(across.at(i), along.at(i))};
    return hands;
}

}  // namespace slosh
