#include "slosh/qa/search/input_noise.h"

#include "slosh/base/rng.h"

#include <cmath>

namespace slosh::qa {
namespace {

// Each fault takes a new random value at these intervals.
constexpr double reaction_ticks = 45;
constexpr double tremor_ticks = 6;
constexpr double wander_metres = 0.4;

}  // namespace

InputNoise::InputNoise(std::uint64_t seed) : seed_(seed) {
    Rng rng(seed);
    time_scale_ += max_pace_error * rng.uniform(-1, 1);
    tilt_scale_ += max_size_error * rng.uniform(-1, 1);
    bias_.x = max_bias * rng.uniform(-1, 1);
    bias_.y = max_bias * rng.uniform(-1, 1);
}

// Returns value noise from -1 to 1, which is linear between whole positions.
double InputNoise::wave(int channel, double position) const {
    const std::uint64_t channel_seed = Rng(seed_.value_or(0) + channel).next();
    const auto value_at = [&](double knot) -> double {
        return Rng(channel_seed + static_cast<std::int64_t>(knot)).uniform(-1, 1);
    };
    const double knot = std::floor(position);
    return glm::mix(value_at(knot), value_at(knot + 1), position - knot);
}

int InputNoise::tick_for(int tick) const {
    if (!seed_) return tick;
    const double lateness = max_late_ticks * (1 + wave(0, tick / reaction_ticks)) / 2;
    return static_cast<int>(std::lround(tick * time_scale_ + lateness));
}

// It depends on the place, so the parts of a stroke still meet.
void InputNoise::add_wander(std::vector<Vec2>& line) const {
    for (Vec2& point : line)
        point += max_wander * Vec2(wave(1, point.y / wander_metres), wave(2, point.x / wander_metres));
}

level::InputTrack InputNoise::apply(const level::InputTrack& track, int first_tick, int last_tick) const {
    if (!seed_) return track;
    level::InputTrack late = track;
    for (level::InputTrack::Key& key : late.keys) key.tick = tick_for(key.tick);
    for (auto& [tick, command] : late.commands) {
        tick = tick_for(tick);
        if (auto* const dig = std::get_if<level::Dig>(&command)) add_wander(dig->line);
        if (auto* const cut = std::get_if<level::Cut>(&command)) add_wander(cut->line);
    }
    level::InputTrack copy{{}, std::move(late.commands)};
    for (int tick = first_tick; tick <= last_tick; ++tick) {
        const level::Tilt tremor(wave(3, tick / tremor_ticks), wave(4, tick / tremor_ticks));
        copy.keys.push_back({tick, late.tilt_at(tick) * tilt_scale_ + bias_ + max_tremor * tremor});
    }
    return copy;
}

int InputNoise::deadline(int within_ticks) const {
    constexpr double grace_seconds = 3;  // A copy that is only late has not failed.
    return tick_for(within_ticks) + level::ticks_in(grace_seconds);
}

std::vector<InputNoise> unsteady_hands(std::uint64_t seed) {
    Rng seeds(seed);
    std::vector<InputNoise> hands;
    while (hands.size() < unsteady_count) hands.emplace_back(seeds.next());
    return hands;
}

}  // namespace slosh::qa
