#include "slosh/level/replay/input_track.h"

#include "slosh/physics/common/coupling.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

namespace slosh::level {
namespace {

Tilt interpolate_keys(const InputTrack::Key& from, const InputTrack::Key& to, int tick) {
    return from.tilt +
           (to.tilt - from.tilt) * (static_cast<double>(tick - from.tick) / (to.tick - from.tick));
}

double max_abs_component(DVec2 v) {
    return std::max(std::abs(v.x), std::abs(v.y));
}

std::vector<InputTrack::Key> fit_keys(std::span<const Tilt> tilts, const Level& level) {
    if (tilts.empty()) return {};
    const int last = static_cast<int>(tilts.size()) - 1;
    const auto key_at = [&](int tick) { return InputTrack::Key{tick, tilts[tick]}; };
    const auto straight_at = [&](int tick) {
        return max_abs_component(tilts[tick + 1] - 2.0 * tilts[tick] + tilts[tick - 1]) < 1e-7;
    };
    const auto gravity = [&](Tilt tilt) { return gravity_at(level, clamp_tilt(level, tilt)); };

    std::vector<InputTrack::Key> keys{key_at(0)};
    for (int from = 0; from < last; from = keys.back().tick) {
        int to = from + 1;
        while (to < last && straight_at(to)) ++to;
        // Rounding can still change the gravity, especially where the tilt crosses 0. The segment then ends
        // at that tick.
        for (int tick = from + 1; tick < to; ++tick) {
            if (gravity(interpolate_keys(key_at(from), key_at(to), tick)) == gravity(tilts[tick])) continue;
            to = tick;
            tick = from;  // The shorter segment rounds differently, so check it again.
        }
        keys.push_back(key_at(to));
    }
    const std::size_t count = keys.size();
    if (count > 1 && keys[count - 2].tilt == keys.back().tilt) keys.pop_back();
    return keys;
}

std::vector<TickCommand> commands_at(std::span<const TimedCommand> commands, int tick) {
    std::vector<TickCommand> found;
    auto next = std::partition_point(commands.begin(), commands.end(),
                                     [&](const TimedCommand& timed) { return timed.tick < tick; });
    for (; next != commands.end() && next->tick == tick; ++next) found.push_back(next->command);
    return found;
}

}  // namespace

TickInput InputTrack::at(int tick) const {
    return {tilt_at(tick), commands_at(commands, tick)};
}

Tilt InputTrack::tilt_at(int tick) const {
    if (keys.empty()) return Tilt(0);
    const auto next =
        std::partition_point(keys.begin(), keys.end(), [&](const Key& key) { return key.tick <= tick; });
    if (next == keys.begin()) return next->tilt;
    return next == keys.end() ? keys.back().tilt : interpolate_keys(*(next - 1), *next, tick);
}

bool InputTrack::has_input() const {
    return !commands.empty() ||
           std::any_of(keys.begin(), keys.end(), [](const Key& key) { return key.tilt != Tilt(0); });
}

int InputTrack::last_tick() const {
    return std::max(keys.empty() ? 0 : keys.back().tick, commands.empty() ? 0 : commands.back().tick + 1);
}

double max_tilt_rate(const InputTrack& track, const Level& level, int last_tick) {
    double fastest = 0;
    Tilt before(0);
    for (int tick = 0; tick < last_tick; ++tick) {
        const Tilt tilt = clamp_tilt(level, track.tilt_at(tick));
        fastest = std::max(fastest, max_abs_component(tilt - before));
        before = tilt;
    }
    return fastest * physics::ticks_per_second;
}

void InputLog::add(const TickInput& input) {
    for (const TickCommand& command : input.commands) commands_.push_back({ticks(), command});
    tilts_.push_back(input.tilt);
}

void InputLog::truncate(int ticks) {
    tilts_.resize(std::min(ticks, this->ticks()));
    while (!commands_.empty() && commands_.back().tick >= ticks) commands_.pop_back();
}

TickInput InputLog::at(int tick) const {
    return {tilts_[tick], commands_at(commands_, tick)};
}

std::size_t InputLog::bytes() const {
    return tilts_.capacity() * sizeof(Tilt) + commands_.capacity() * sizeof(TimedCommand);
}

InputTrack InputLog::to_track(const Level& level) const {
    InputTrack track{fit_keys(tilts_, level), commands_};
    std::map<std::string, int> holds;
    for (const TimedCommand& timed : commands_) {
        if (const auto* const press = std::get_if<Press>(&timed.command))
            holds[press->button] += press->is_down ? 1 : -1;
    }
    for (const auto& [button, count] : holds)
        track.commands.insert(track.commands.end(), std::max(count, 0), {ticks(), Press{button, false}});
    return track;
}

}  // namespace slosh::level
