#include "slosh/audio/synth.h"

#include "music.h"
#include "timbres.h"

#include <algorithm>
#include <array>

namespace slosh {
namespace {

constexpr std::size_t block_frames = 32;
constexpr float block_seconds = static_cast<float>(block_frames) / Synth::rate;
constexpr float hum_seconds = 0.25f;  // for which a hum lasts if it is not given again
constexpr float bubbles_a_second = 70;

using Block = std::array<Vec2, block_frames>;

// Follows a target. It takes a step in each block, and is read as a straight line across it.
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

// The lasting sounds.
class Drone {
public:
    void set(const Hum& hum) {
        hum_ = hum;
        seconds_left_ = hum_seconds;
    }

    void add_to(Block& block, Chance& chance, Voices& voices) {
        if ((seconds_left_ -= block_seconds) < 0) set({.thickness = hum_.thickness, .pan = hum_.pan});
        flow_.follow(hum_.flow, 0.07f);
        thickness_.follow(hum_.thickness, 0.2f);
        pan_.follow(hum_.pan, 0.2f);
        hiss_.follow(hum_.hiss, 0.08f);
        motor_.follow(hum_.motor, 0.04f);
        rewind_.follow(hum_.rewind, 0.05f);
        add_flow(block, chance, voices);
        add_machines(block);
    }

private:
    // Running water is mostly bubbles, over a soft rush.
    void add_flow(Block& block, Chance& chance, Voices& voices) {
        if (flow_.is_shut()) return;
        const float thin = 1 - 0.7f * thickness_.now();
        if (chance.between(0, 1) < bubbles_a_second * thin * flow_.now() * block_seconds) {
            const float size = chance.between(0, 1);
            voices.start(bubble(1 - thin * (1 - square(size)),
                                (0.02f + 0.07f * size * flow_.now()) * chance.between(0.3f, 1),
                                pan_.now() + chance.between(-0.3f, 0.3f)));
        }
        const Vec2 gains = 0.075f * gains_for(pan_.now());
        for (NoiseBand& side : rush_) side.tune((350 + 700 * flow_.now()) * thin);
        for (std::size_t i = 0; i < block_frames; ++i)
            block[i] += gains * Vec2(rush_[0].next(), rush_[1].next()) * flow_.at(i);
    }

    void add_machines(Block& block) {
        if (hiss_.is_shut() && motor_.is_shut() && rewind_.is_shut()) return;
        steam_.tune(3800);
        const Vec2 hertz{70 + 50 * motor_.now(),
                         (200 + 260 * rewind_.now()) * (1 + 0.05f * quick_sine(warble_))};
        warble_ = glm::fract(warble_ + 11 * block_seconds);
        for (std::size_t i = 0; i < block_frames; ++i) {
            phases_ = glm::fract(phases_ + hertz / static_cast<float>(Synth::rate));
            const float turn = quick_sine(phases_.x);
            block[i] += 0.035f * hiss_.at(i) * steam_.next() +
                        0.08f * motor_.at(i) * turn * (1.6f - 2 * turn * turn) +
                        0.045f * rewind_.at(i) * quick_sine(phases_.y);
        }
    }

    Hum hum_;
    float seconds_left_ = 0;
    Fader flow_, thickness_, pan_, hiss_, motor_, rewind_;
    std::array<NoiseBand, 2> rush_{NoiseBand(11), NoiseBand(97)};
    NoiseBand steam_{53};
    Vec2 phases_{0};  ///< Of the motor, and of rewinding.
    float warble_ = 0;
};

}  // namespace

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
        // The ear hears a square as an even scale.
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
