#pragma once

#include "slosh/audio/sounds.h"
#include "slosh/base/vec.h"
#include "slosh/level/theme.h"

#include <memory>
#include <span>

namespace slosh::audio {

/// Synthesizes all of the game's sound, with no recordings. Every gain changes smoothly, and a soft limiter
/// keeps the mix from clipping.
class Synth {
public:
    static constexpr int sample_rate = 48'000;
    static constexpr float max_amplitude = 0.9f;

    Synth();
    ~Synth();
    Synth(const Synth&) = delete;
    Synth& operator=(const Synth&) = delete;

    /// Each volume is from 0 to 1, and starts at 0.
    void set_volumes(float sound, float music);
    void set_theme(level::Theme theme);
    void play(const Sounds& sounds);

    /// Fills `frames`, each with a left and a right sample. It does not allocate.
    void render(std::span<Vec2> frames);

    /// Returns whether both volumes have faded to zero, so that stopping now would not click.
    bool is_silent() const;

private:
    struct Mixer;
    std::unique_ptr<Mixer> mixer_;
};

}  // namespace slosh::audio
