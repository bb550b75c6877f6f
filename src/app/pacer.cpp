// Dynamic resolution is a feedback controller over discrete levels: rays = min_rays * level_ratio^level. When
// the median frame time is over budget, the level drops by log(time / budget) / log(level_ratio), rounded up.
// While frames are fast, it rises one step at a time, with exponential backoff before it retries a level that
// failed.

#include "pacer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slosh {
namespace {

constexpr double least_rays = 64'000;
constexpr double rung_ratio = 1.4;
constexpr int medium_rung = 1;
constexpr int rough_rung = 4;  // About 250,000 rays.
constexpr int high_rung = 11;
constexpr int top_rung = 15;

constexpr double smooth_frame = 1.0 / 52;
constexpr double bearable_frame = 1.0 / 26;
constexpr double crawling_frame = 1.0 / 5;
constexpr double seconds_of_crawling = 2.5;
constexpr double most_patience = 32;

}  // namespace

// This uses the median, because a single long frame only means that a shader was compiled or the window was
// moved.
void Pacer::watch(double frame_seconds) {
    frames_.push_back(frame_seconds);
    const double sum = std::accumulate(frames_.begin(), frames_.end(), 0.0);
    if (frames_.size() < 3 || sum < 0.25) return;
    std::sort(frames_.begin(), frames_.end());
    const double usual = frames_[(frames_.size() - 1) / 2];
    judge(usual, usual * static_cast<double>(frames_.size()));
    frames_.clear();
}

void Pacer::judge(double frame_seconds, double watched) {
    crawling_ = rung_ == 0 && frame_seconds > crawling_frame ? crawling_ + watched : 0;
    const double allowed = rung_ > rough_rung ? smooth_frame : bearable_frame;
    if (frame_seconds > allowed) {
        const auto fall =
            static_cast<int>(std::ceil(std::log(frame_seconds / allowed) / std::log(rung_ratio)));
        too_high_ = rung_;
        rung_ = std::max(rung_ - fall, rung_ > rough_rung ? rough_rung : 0);
        patience_ = std::clamp(2 * patience_, 2.0, most_patience);
        at_ease_ = 0;
        return;
    }
    const bool easy =
        frame_seconds < (rung_ < rough_rung ? bearable_frame / rung_ratio : smooth_frame / 1.08);
    at_ease_ = easy ? at_ease_ + watched : 0;
    // The level that failed before is now fast enough.
    if (at_ease_ > 1 && rung_ >= too_high_) patience_ = 0;
    if (at_ease_ <= std::min(patience_, rung_ + 1 == too_high_ ? most_patience : 1) || rung_ == top_rung)
        return;
    ++rung_;
    at_ease_ = 0;
}

int Pacer::rays() const {
    return static_cast<int>(least_rays * std::pow(rung_ratio, rung_));
}

Quality Pacer::quality() const {
    return rung_ >= high_rung ? Quality::high : rung_ >= medium_rung ? Quality::medium : Quality::low;
}

bool Pacer::is_hopeless() const {
    return crawling_ > seconds_of_crawling;
}

}  // namespace slosh
