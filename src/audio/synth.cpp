#include "slosh/audio/synth.h"

#include "drone.h"
#include "music.h"
#include "timbres.h"

namespace slosh {

/// Holds the synthesizer's state, and mixes one block at a time.
struct Synth::Desk {
    Chance chance{3};
    Voices voices;
    Drone drone;
    Music music;
    Vec2 volumes{0};
    Fader sound_fader, music_fader;
    Block block{};
    std::size_t used = block_frames;

    void mix() {
        // The volumes are squared, so that equal steps sound about equal.
        sound_fader.follow(1.5f * square(volumes.x), 0.01f);
        music_fader.follow(1.5f * square(volumes.y), 0.01f);
        block.fill(Vec2(0));
        drone.add_to(block, chance, voices);
        voices.add_to(block);
        Block tune{};
        if (!music_fader.is_shut()) music.render(tune);
        for (std::size_t i = 0; i < block_frames; ++i) {
            const Vec2 sum = block[i] * sound_fader.at(i) + tune[i] * music_fader.at(i);
            block[i] = ceiling * sum / glm::sqrt(1.0f + sum * sum);
        }
        used = 0;
    }
};

Synth::Synth() : desk_(std::make_unique<Desk>()) {}
Synth::~Synth() = default;

void Synth::set_volumes(float sound, float music) {
    desk_->volumes = {sound, music};
}

void Synth::set_theme(Theme theme) {
    desk_->music.set_theme(theme);
}

void Synth::play(const Sounds& sounds) {
    if (sounds.hum) desk_->drone.set(*sounds.hum);
    for (const Cue& cue : sounds.cues) sound_cue(cue, desk_->chance, desk_->voices);
}

void Synth::render(std::span<Vec2> frames) {
    for (Vec2& frame : frames) {
        if (desk_->used == block_frames) desk_->mix();
        frame = desk_->block[desk_->used++];
    }
}

bool Synth::is_hushed() const {
    return desk_->sound_fader.is_shut() && desk_->music_fader.is_shut();
}

}  // namespace slosh
