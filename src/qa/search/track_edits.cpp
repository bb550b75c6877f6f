#include "qa/search/track_edits.h"

#include "slosh/sim/input/steering.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace slosh::qa {
namespace {

using Key = level::InputTrack::Key;

double max_component(level::Tilt tilt) {
    return std::max(std::abs(tilt.x), std::abs(tilt.y));
}

// Returns a number from -1 to 1 that is most often near 0.
double small_random(Rng& rng) {
    const float value = rng.uniform(-1, 1);
    return value * std::abs(value);
}

// Moves a key, and all that comes with or after it, by a number of ticks. Nothing passes the key before it.
void delay_from(level::InputTrack& track, std::size_t key, int ticks) {
    const int from = track.keys[key].tick;
    int earliest = track.keys[key - 1].tick;
    for (const level::TimedCommand& timed : track.commands) {
        if (timed.tick < from) earliest = std::max(earliest, timed.tick + 1);
    }
    ticks = std::max(ticks, earliest - from);
    for (Key& later : std::span(track.keys).subspan(key)) later.tick += ticks;
    for (level::TimedCommand& timed : track.commands) timed.tick += timed.tick >= from ? ticks : 0;
}

void slow_steep_ramps(level::InputTrack& track) {
    for (std::size_t i = 1; i < track.keys.size(); ++i) {
        const Key& from = track.keys[i - 1];
        const Key& to = track.keys[i];
        if (max_component(to.tilt - from.tilt) >
            sim::Steering::max_rate * level::seconds_in(to.tick - from.tick))
            delay_from(track, i, from.tick + ramp_ticks(from.tilt, to.tilt) - to.tick);
    }
}

// Gives each action that begins after a pause a key, by which it can be moved.
void add_keys_at_actions(level::InputTrack& track) {
    int last_tick = -1;
    for (const level::TimedCommand& timed : track.commands) {
        if (timed.tick <= std::exchange(last_tick, timed.tick) + 1) continue;
        const auto next = std::find_if(track.keys.begin(), track.keys.end(),
                                       [&](const Key& key) { return key.tick >= timed.tick; });
        if (next == track.keys.end() || (next->tick > timed.tick && next->tilt == (next - 1)->tilt))
            track.keys.insert(next, {timed.tick, (next - 1)->tilt});
    }
}

}  // namespace

bool is_playable_rate(double rate) {
    return rate <= sim::Steering::max_rate + 1e-6;
}

int round_up_to_tenth(int ticks) {
    return (ticks + ticks_per_tenth - 1) / ticks_per_tenth * ticks_per_tenth;
}

int ramp_ticks(level::Tilt from, level::Tilt to, double rate) {
    return ticks_per_tenth * static_cast<int>(std::ceil(10 * max_component(to - from) / rate));
}

level::Tilt whole_tilt(const level::Level& level, level::Tilt tilt) {
    const bool is_tray = level.view == level::View::top;
    const double limit = std::floor(std::min(level.max_tilt, is_tray ? 90.0 : 180.0));
    // Adding zero turns -0 into 0.
    return glm::round(level.turns_freely() ? tilt : glm::clamp(tilt, -limit, limit)) *
               level::Tilt(1, is_tray ? 1 : 0) +
           0.0;
}

level::InputTrack truncated(level::InputTrack track, int tick) {
    const level::Tilt tilt = track.tilt_at(tick);
    std::erase_if(track.keys, [&](const Key& key) { return key.tick >= tick; });
    std::erase_if(track.commands, [&](const level::TimedCommand& timed) { return timed.tick >= tick; });
    track.keys.push_back({tick, tilt});
    return track;
}

level::InputTrack without_redundant_keys(const level::InputTrack& track) {
    level::InputTrack kept{{}, track.commands};
    for (std::size_t i = 0; i < track.keys.size(); ++i) {
        const level::Tilt tilt = track.keys[i].tilt;
        const bool same_as_previous = i > 0 && track.keys[i - 1].tilt == tilt;
        const bool same_as_next = i + 1 == track.keys.size() || track.keys[i + 1].tilt == tilt;
        if (!same_as_previous || !same_as_next) kept.keys.push_back(track.keys[i]);
    }
    return kept;
}

std::vector<Action> actions_in(const level::InputTrack& track) {
    constexpr int min_pause = physics::ticks_per_second / 2;
    std::vector<Action> actions;
    std::optional<std::size_t> stroke;
    std::multimap<std::string, std::size_t> held_buttons;
    for (std::size_t i = 0; i < track.commands.size(); ++i) {
        const auto& [tick, command] = track.commands[i];
        std::size_t action = actions.size();
        if (std::holds_alternative<level::Dig>(command)) {
            if (!stroke || tick - track.commands[actions[*stroke].back()].tick >= min_pause) stroke = action;
            action = *stroke;
        } else if (const auto* const press = std::get_if<level::Press>(&command)) {
            if (press->is_down) {
                held_buttons.emplace(press->button, action);
            } else if (const auto held = held_buttons.extract(press->button)) {
                action = held.mapped();
            }
        }
        actions.resize(std::max(actions.size(), action + 1));
        actions[action].push_back(i);
    }
    return actions;
}

level::InputTrack without_action(level::InputTrack track, const Action& action) {
    for (std::size_t i = 0; i < action.size(); ++i)
        track.commands.erase(track.commands.begin() + static_cast<std::ptrdiff_t>(action[i] - i));
    return track;
}

level::InputTrack simplified(const level::InputTrack& track, const level::Level& level) {
    constexpr double tolerance = 1;
    constexpr int max_replaced_keys = 600;
    std::vector<Key> keys{{0, level::Tilt(0)}};
    if (track.tilt_at(0) != level::Tilt(0)) keys.push_back({0, level::clamp_tilt(level, track.tilt_at(0))});
    for (const Key& key : track.keys) {
        if (key.tick > 0) keys.push_back({key.tick, level::clamp_tilt(level, key.tilt)});
    }
    level::InputTrack simple{{keys.front()}, track.commands};
    // Each line is as long as it can be while it passes near the keys that it replaces.
    for (auto from = keys.begin(), to = from + 1; to != keys.end(); ++to) {
        const auto is_far_from_next_line = [&](const Key& key) {
            const double share = 1.0 * (key.tick - from->tick) / std::max((to + 1)->tick - from->tick, 1);
            return max_component(glm::mix(from->tilt, (to + 1)->tilt, share) - key.tilt) > tolerance;
        };
        if (to + 1 != keys.end() && to - from < max_replaced_keys &&
            std::none_of(from + 1, to + 1, is_far_from_next_line))
            continue;
        simple.keys.push_back({to->tick, whole_tilt(level, to->tilt)});
        from = to;
    }
    slow_steep_ramps(simple);
    return simple;
}

level::InputTrack with_longer_holds(level::InputTrack track, float factor) {
    for (std::size_t i = 1; i < track.keys.size(); ++i) {
        if (track.keys[i].tilt != track.keys[i - 1].tilt) continue;
        const auto ticks = static_cast<float>(track.keys[i].tick - track.keys[i - 1].tick);
        delay_from(track, i, round_up_to_tenth(static_cast<int>((factor - 1) * ticks)));
    }
    return track;
}

level::InputTrack without_hold(level::InputTrack track, std::size_t key) {
    const auto first = track.keys.begin() + static_cast<std::ptrdiff_t>(key);
    const auto end =
        std::find_if(first, track.keys.end(), [&](const Key& other) { return other.tilt != first->tilt; });
    const int ticks = (end - 1)->tick - (first - 1)->tick;
    track.keys.erase(first, end);
    if (key < track.keys.size()) delay_from(track, key, -ticks);
    slow_steep_ramps(track);
    return track;
}

level::Tilt nudged(level::Tilt tilt, double share, const level::Level& level, Rng& rng) {
    level::Tilt change;
    change.x = small_random(rng);
    change.y = small_random(rng);
    const level::Tilt step = change * (share * std::min(level.max_tilt, 45.0)) + glm::sign(change);
    const level::Tilt moved = whole_tilt(level, tilt + step);
    return moved == tilt ? whole_tilt(level, tilt - step) : moved;
}

level::InputTrack mutated(level::InputTrack track, int last_tick, float where, const level::Level& level,
                          Rng& rng) {
    add_keys_at_actions(track);
    if (track.keys.size() == 1) track.keys.push_back({physics::ticks_per_second, track.keys[0].tilt});
    const auto movable = std::count_if(track.keys.begin() + 1, track.keys.end(),
                                       [&](const Key& key) { return key.tick <= last_tick; });
    const std::size_t key = 1 + static_cast<std::size_t>(where * 0.999f * static_cast<float>(movable));
    if (rng.index_below(2) == 0) {
        const int tenths = static_cast<int>(12 * small_random(rng));
        delay_from(track, key, ticks_per_tenth * (tenths == 0 ? 1 : tenths));
    } else {
        const level::Tilt old = track.keys[key].tilt;
        const level::Tilt tilt = nudged(old, 0.6, level, rng);
        std::size_t first = key;
        while (first > 1 && track.keys[first - 1].tilt == old) --first;
        for (std::size_t i = first; i < track.keys.size() && track.keys[i].tilt == old; ++i)
            track.keys[i].tilt = tilt;
    }
    slow_steep_ramps(track);
    return track;
}

}  // namespace slosh::qa
