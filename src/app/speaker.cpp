#include "speaker.h"

#include <SDL.h>

namespace slosh {
namespace {

// Keeps SDL's audio callback from running for this object's lifetime.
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

Speaker::Speaker() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    SDL_AudioSpec wanted{};
    wanted.freq = Synth::rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 1024;
    wanted.userdata = &synth_;
    wanted.callback = [](void* synth, Uint8* bytes, int count) {
        static_cast<Synth*>(synth)->render({reinterpret_cast<Vec2*>(bytes), count / sizeof(Vec2)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
    if (device_ == 0) return;
    set_volumes(0, 0);
    const auto is_hushed = [&] {
        const AudioLock lock(device_);
        return synth_.is_hushed();
    };
    for (int wait = 0; wait < 30 && !is_hushed(); ++wait) SDL_Delay(10);
    SDL_CloseAudioDevice(device_);
}

void Speaker::set_volumes(float sound, float music) {
    if (device_ == 0) return;
    const AudioLock lock(device_);
    synth_.set_volumes(sound, music);
}

void Speaker::set_theme(Theme theme) {
    if (device_ == 0) return;
    const AudioLock lock(device_);
    synth_.set_theme(theme);
}

void Speaker::play(const Sounds& sounds) {
    if (device_ == 0) return;
    const AudioLock lock(device_);
    synth_.play(sounds);
}

}  // namespace slosh
