#include "driver.h"

#include <algorithm>
#include <cmath>

namespace slosh {

Driver::Driver(Drive drive) : drive_(std::move(drive)), shares_{0} {
    const double whole = drive_.track_length();
    double length = 0;
    for (std::size_t i = 1; i + 1 < drive_.track.size(); ++i) {
        length += glm::distance(drive_.track[i - 1], drive_.track[i]);
        shares_.push_back(length / whole);
    }
    shares_.push_back(1);
}

int Driver::rate_for(int clock, bool on) const {
    if (drive_.track.empty() || drive_.repeats) return on ? 1 : 0;
    if (on) return clock < drive_.slide_ticks ? 1 : 0;
    return clock > 0 ? -1 : 0;
}

Driver::Place Driver::place_at(int clock, int rate, double share) const {
    const double ticks = clock + rate * share;
    Place place{.angle = drive_.spin * ticks / ticks_per_second,
                .spin = static_cast<float>(drive_.spin * rate)};
    if (drive_.track.empty()) return place;

    double slid = ticks / drive_.slide_ticks;
    int way = rate > 0 && clock >= drive_.slide_ticks && !drive_.repeats ? 0 : rate;
    if (drive_.repeats) {
        const int laps = clock / drive_.slide_ticks;
        slid -= laps;
        if (laps % 2 == 1 && drive_.track.back() != Vec2(0)) {
            slid = 1 - slid;
            way = -way;
        }
    }
    slid = std::clamp(slid, 0.0, 1.0);
    const auto next = static_cast<std::size_t>(
        std::upper_bound(shares_.begin() + 1, shares_.end() - 1, slid) - shares_.begin());
    const double span = std::max(shares_[next] - shares_[next - 1], 1e-12);
    const Vec2 leg = drive_.track[next] - drive_.track[next - 1];
    place.offset = DVec2(drive_.track[next - 1]) + DVec2(leg) * ((slid - shares_[next - 1]) / span);
    if (way != 0)
        place.velocity = leg * (static_cast<float>(way * ticks_per_second / span) /
                                static_cast<float>(drive_.slide_ticks));
    return place;
}

}  // namespace slosh
