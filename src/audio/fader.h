#pragma once

#include "slosh/audio/synth.h"

#include <array>

namespace slosh {

inline constexpr std::size_t block_frames = 32;
inline constexpr float block_seconds = static_cast<float>(block_frames) / Synth::rate;

using Block = std::array<Vec2, block_frames>;

/// Smooths a value towards a target. It steps once per block, and is interpolated linearly within the block.
class Fader {
public:
    void follow(float target, float seconds) {
        before_ = now_;
        now_ = std::abs(target - now_) < 1e-4f ? target : now_ + (target - now_) * block_seconds / seconds;
    }

    float at(std::size_t frame) const {
        return before_ + (now_ - before_) * static_cast<float>(frame + 1) / block_frames;
    }
    float now() const { return now_; }
    bool is_shut() const { return before_ == 0 && now_ == 0; }

private:
    float before_ = 0;
    float now_ = 0;
};

}  // namespace slosh
