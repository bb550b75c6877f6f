// Dynamic resolution is a feedback controller over discrete levels: rays = min_rays * level_ratio^level. When
// the median frame time is over budget, the level drops by log(time / budget) / log(level_ratio), rounded up.
// While frames are fast, it rises one step at a time, with exponential backoff before it retries a level that
// failed.

#include "app/view3d/dynamic_resolution.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh::app {
namespace {

constexpr double min_rays = 64'000;
constexpr double level_ratio = 1.4;
constexpr int medium_level = 1;
constexpr int coarse_level = 4;  // About 250,000 rays.
constexpr int high_level = 11;
constexpr int max_level = 15;

constexpr double smooth_frame = 1.0 / 52;
constexpr double acceptable_frame = 1.0 / 26;
constexpr double unplayable_frame = 1.0 / 5;
constexpr double max_seconds_too_slow = 2.5;
constexpr double max_retry_delay = 32;

}  // namespace

// This uses the median, because a single long frame only means that a shader was compiled or the window was
// moved.
void DynamicResolution::add_frame(double frame_seconds) {
    frame_times_.push_back(frame_seconds);
    const double sum = std::accumulate(frame_times_.begin(), frame_times_.end(), 0.0);
    if (frame_times_.size() < 3 || sum < 0.25) return;
    std::sort(frame_times_.begin(), frame_times_.end());
    const double median = frame_times_[(frame_times_.size() - 1) / 2];
    adjust(median, median * static_cast<double>(frame_times_.size()));
    frame_times_.clear();
}

void DynamicResolution::adjust(double frame_seconds, double elapsed) {
    seconds_too_slow_ = level_ == 0 && frame_seconds > unplayable_frame ? seconds_too_slow_ + elapsed : 0;
    const double allowed = level_ > coarse_level ? smooth_frame : acceptable_frame;
    if (frame_seconds > allowed) {
        const auto levels_to_drop =
            static_cast<int>(std::ceil(std::log(frame_seconds / allowed) / std::log(level_ratio)));
        failed_level_ = level_;
        level_ = std::max(level_ - levels_to_drop, level_ > coarse_level ? coarse_level : 0);
        retry_delay_ = std::clamp(2 * retry_delay_, 2.0, max_retry_delay);
        seconds_fast_ = 0;
        return;
    }
    const bool is_fast =
        frame_seconds < (level_ < coarse_level ? acceptable_frame / level_ratio : smooth_frame / 1.08);
    seconds_fast_ = is_fast ? seconds_fast_ + elapsed : 0;
    // The level that failed before is now fast enough.
    if (seconds_fast_ > 1 && level_ >= failed_level_) retry_delay_ = 0;
    if (seconds_fast_ <= std::min(retry_delay_, level_ + 1 == failed_level_ ? max_retry_delay : 1) ||
        level_ == max_level)
        return;
    ++level_;
    seconds_fast_ = 0;
}

int DynamicResolution::rays() const {
    return static_cast<int>(min_rays * std::pow(level_ratio, level_));
}

render::Quality DynamicResolution::quality() const {
    return level_ >= high_level     ? render::Quality::high
           : level_ >= medium_level ? render::Quality::medium
                                    : render::Quality::low;
}

bool DynamicResolution::is_too_slow() const {
    return seconds_too_slow_ > max_seconds_too_slow;
}

}  // namespace slosh::app
