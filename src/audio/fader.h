#pragma once

#include "slosh/audio/synth.h"

#include <array>

namespace slosh::audio {

inline constexpr std::size_t block_frames = 32;
inline constexpr float block_seconds = static_cast<float>(block_frames) / Synth::sample_rate;

using Block = std::array<Vec2, block_frames>;

/// Smooths a value towards a target. It steps once per block, and is interpolated linearly within the block.
class Fader {
public:
    void follow(float target, float seconds) {
        previous_ = value_;
        value_ =
            std::abs(target - value_) < 1e-4f ? target : value_ + (target - value_) * block_seconds / seconds;
    }

    float at(std::size_t frame) const {
        return previous_ + (value_ - previous_) * static_cast<float>(frame + 1) / block_frames;
    }
    float value() const { return value_; }
    bool is_silent() const { return previous_ == 0 && value_ == 0; }

private:
    float previous_ = 0;
    float value_ = 0;
};

}  // namespace slosh::audio
