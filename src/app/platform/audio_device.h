#pragma once

#include "slosh/audio/synth.h"

#include <cstdint>

namespace slosh::app {

/// Runs the synthesiser on SDL's audio thread. If there is no audio device, it does nothing.
class AudioDevice {
public:
    AudioDevice();
    ~AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    void set_volumes(float sound, float music);
    void set_theme(level::Theme theme);
    void play(const audio::Sounds& sounds);

private:
    audio::Synth synth_;
    std::uint32_t device_ = 0;
};

}  // namespace slosh::app
