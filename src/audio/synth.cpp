#include "slosh/audio/synth.h"

#include "audio/loop_synth.h"
#include "audio/music.h"
#include "audio/timbres.h"
#include "slosh/base/float4.h"

namespace slosh::audio {

/// Holds the synthesizer's state, and mixes one block at a time.
struct Synth::Mixer {
    Rng rng{3};
    Voices voices;
    LoopSynth loop_synth;
    Music music;
    Vec2 volumes{0};
    Fader sound_fader, music_fader;
    Block block{};
    std::size_t frames_used = block_frames;

    void mix() {
        // The volumes are squared, so that equal steps sound about equal.
        sound_fader.follow(1.5f * square(volumes.x), 0.01f);
        music_fader.follow(1.5f * square(volumes.y), 0.01f);
        block.fill(Vec2(0));
        loop_synth.add_to(block, rng, voices);
        voices.add_to(block);
        Block music_block{};
        if (!music_fader.is_silent()) music.render(music_block);
        for (std::size_t i = 0; i < block_frames; ++i)
            block[i] = block[i] * sound_fader.at(i) + music_block[i] * music_fader.at(i);
        for (std::size_t i = 0; i < block_frames; i += 2) {
            const Float4 sums = load4(&block[i].x);
            store4(max_amplitude * sums / sqrt(1 + sums * sums), &block[i].x);
        }
        frames_used = 0;
    }
};

Synth::Synth() : mixer_(std::make_unique<Mixer>()) {}
Synth::~Synth() = default;

void Synth::set_volumes(float sound, float music) {
    mixer_->volumes = {sound, music};
}

void Synth::set_theme(level::Theme theme) {
    mixer_->music.set_theme(theme);
}

void Synth::play(const Sounds& sounds) {
    if (sounds.loops) mixer_->loop_synth.set(*sounds.loops);
    for (const Cue& cue : sounds.cues) play_cue(cue, mixer_->rng, mixer_->voices);
}

void Synth::render(std::span<Vec2> frames) {
    for (Vec2& frame : frames) {
        if (mixer_->frames_used == block_frames) mixer_->mix();
        frame = mixer_->block[mixer_->frames_used++];
    }
}

bool Synth::is_silent() const {
    return mixer_->sound_fader.is_silent() && mixer_->music_fader.is_silent();
}

}  // namespace slosh::audio
