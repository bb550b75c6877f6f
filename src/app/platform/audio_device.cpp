#include "app/platform/audio_device.h"

#include <SDL.h>

namespace slosh::app {
namespace {

// Keeps SDL's audio callback, if there is one, from running for this object's lifetime.
class AudioLock {
public:
    explicit AudioLock(SDL_AudioDeviceID device) : device_(device) { SDL_LockAudioDevice(device_); }
    ~AudioLock() { SDL_UnlockAudioDevice(device_); }
    AudioLock(const AudioLock&) = delete;
    AudioLock& operator=(const AudioLock&) = delete;

private:
    SDL_AudioDeviceID device_;
};

}  // namespace

AudioDevice::AudioDevice(Output output) : output_(output) {
    if (output == Output::pulled || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec spec{};
    spec.freq = audio::Synth::sample_rate;
    spec.format = AUDIO_F32SYS;
    spec.channels = 2;
    spec.samples = 1024;
    spec.userdata = &synth_;
    spec.callback = [](void* synth, Uint8* bytes, int count) {
        static_cast<audio::Synth*>(synth)->render({reinterpret_cast<Vec2*>(bytes), count / sizeof(Vec2)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

AudioDevice::~AudioDevice() {
    if (device_ == 0) return;
    set_volumes(0, 0);
    const auto is_silent = [&] {
        const AudioLock lock(device_);
        return synth_.is_silent();
    };
    for (int wait = 0; wait < 30 && !is_silent(); ++wait) SDL_Delay(10);
    SDL_CloseAudioDevice(device_);
}

void AudioDevice::set_volumes(float sound, float music) {
    if (!is_open()) return;
    const AudioLock lock(device_);
    synth_.set_volumes(sound, music);
}

void AudioDevice::set_theme(level::Theme theme) {
    if (!is_open()) return;
    const AudioLock lock(device_);
    synth_.set_theme(theme);
}

void AudioDevice::play(const audio::Sounds& sounds) {
    if (!is_open()) return;
    const AudioLock lock(device_);
    synth_.play(sounds);
}

}  // namespace slosh::app
