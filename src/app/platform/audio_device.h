#pragma once

#include "slosh/audio/synth.h"

#include <cstdint>

namespace slosh::app {

/// Plays the synthesiser's output. If there is no audio device, it does nothing.
class AudioDevice {
public:
    enum class Output : std::uint8_t {
        system,  ///< SDL's audio thread renders the samples.
        pulled   ///< The owner calls `render`. In a browser, SDL's sound breaks up whenever a frame is slow.
    };

    explicit AudioDevice(Output output);
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    void set_volumes(float sound, float music);
    void set_theme(level::Theme theme);
    void play(const audio::Sounds& sounds);
    void render(std::span<Vec2> frames) { synth_.render(frames); }

private:
    bool is_open() const { return output_ == Output::pulled || device_ != 0; }

    Output output_;
    audio::Synth synth_;
    std::uint32_t device_ = 0;
};

}  // namespace slosh::app
