#include "slosh/level/script.h"

#include "slosh/core/coupling.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

Tilt between(const Script::Key& from, const Script::Key& to, int tick) {
    return from.tilt +
           (to.tilt - from.tilt) * (static_cast<double>(tick - from.tick) / (to.tick - from.tick));
}

double largest(DVec2 v) {
    return std::max(std::abs(v.x), std::abs(v.y));
}

}  // namespace

Tilt Script::at(int tick) const {
    if (keys.empty()) return Tilt(0);
    const auto next =
        std::partition_point(keys.begin(), keys.end(), [&](const Key& key) { return key.tick <= tick; });
    if (next == keys.begin()) return next->tilt;
    return next == keys.end() ? keys.back().tilt : between(*(next - 1), *next, tick);
}

bool Script::ever_tilts() const {
    return std::any_of(keys.begin(), keys.end(), [](const Key& key) { return key.tilt != Tilt(0); });
}

double top_rate_of(const Script& script, const Level& level, int last_tick) {
    double fastest = 0;
    Tilt before(0);
    for (int tick = 0; tick < last_tick; ++tick) {
        const Tilt tilt = within_limits(level, script.at(tick));
        fastest = std::max(fastest, largest(tilt - before));
        before = tilt;
    }
    return fastest * ticks_per_second;
}

Script script_through(std::span<const Tilt> tilts, const Level& level) {
    if (tilts.empty()) return {};
    const int last = static_cast<int>(tilts.size()) - 1;
    const auto key_at = [&](int tick) { return Script::Key{tick, tilts[tick]}; };
    const auto straight_at = [&](int tick) {
        return largest(tilts[tick + 1] - 2.0 * tilts[tick] + tilts[tick - 1]) < 1e-7;
    };
    const auto gravity = [&](Tilt tilt) { return gravity_at(level, within_limits(level, tilt)); };

    Script script{{key_at(0)}};
    for (int from = 0; from < last; from = script.keys.back().tick) {
        int to = from + 1;
        while (to < last && straight_at(to)) ++to;
        // Rounding can still change the gravity, especially where the tilt crosses 0. The segment then ends
        // at that tick.
        for (int tick = from + 1; tick < to; ++tick) {
            if (gravity(between(key_at(from), key_at(to), tick)) == gravity(tilts[tick])) continue;
            to = tick;
            tick = from;  // The shorter segment rounds differently, so check it again.
        }
        script.keys.push_back(key_at(to));
    }
    const std::size_t count = script.keys.size();
    if (count > 1 && script.keys[count - 2].tilt == script.keys.back().tilt) script.keys.pop_back();
    return script;
}

}  // namespace slosh
