#include "physics/rigid/kinematic_track.h"

#include <algorithm>
#include <cmath>

namespace slosh::physics {

KinematicTrack::KinematicTrack(Drive drive) : drive_(std::move(drive)), length_fractions_{0} {
    const double total_length = drive_.track_length();
    double length = 0;
    for (std::size_t i = 1; i + 1 < drive_.track.size(); ++i) {
        length += glm::distance(drive_.track[i - 1], drive_.track[i]);
        length_fractions_.push_back(length / total_length);
    }
    length_fractions_.push_back(1);
}

int KinematicTrack::rate_for(int clock, bool on) const {
    if (drive_.track.empty() || drive_.repeats) return on ? 1 : 0;
    if (on) return clock < drive_.slide_ticks ? 1 : 0;
    return clock > 0 ? -1 : 0;
}

KinematicTrack::Sample KinematicTrack::sample_at(int clock, int rate, double fraction) const {
    const double ticks = clock + rate * fraction;
    Sample sample{.angle = drive_.angular_velocity * ticks / ticks_per_second,
                  .angular_velocity = static_cast<float>(drive_.angular_velocity * rate)};
    if (drive_.track.empty()) return sample;

    double progress = ticks / drive_.slide_ticks;
    int sign = rate > 0 && clock >= drive_.slide_ticks && !drive_.repeats ? 0 : rate;
    if (drive_.repeats) {
        const int laps = clock / drive_.slide_ticks;
        progress -= laps;
        if (laps % 2 == 1 && drive_.track.back() != Vec2(0)) {
            progress = 1 - progress;
            sign = -sign;
        }
    }
    progress = std::clamp(progress, 0.0, 1.0);
    const auto next = static_cast<std::size_t>(
        std::upper_bound(length_fractions_.begin() + 1, length_fractions_.end() - 1, progress) -
        length_fractions_.begin());
    const double span = std::max(length_fractions_[next] - length_fractions_[next - 1], 1e-12);
    const Vec2 segment = drive_.track[next] - drive_.track[next - 1];
    sample.offset =
        DVec2(drive_.track[next - 1]) + DVec2(segment) * ((progress - length_fractions_[next - 1]) / span);
    if (sign != 0)
        sample.velocity = segment * (static_cast<float>(sign * ticks_per_second / span) /
                                     static_cast<float>(drive_.slide_ticks));
    return sample;
}

}  // namespace slosh::physics
