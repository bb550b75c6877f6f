#include "music.h"

#include "slosh/audio/synth.h"
#include "timbres.h"

#include <algorithm>
#include <array>

namespace slosh {
namespace {

constexpr int beat_frames = Synth::rate * 2 / 5;
constexpr int beats_a_chord = 12;

// D, B minor, G, A; then D, F sharp minor, G, and A suspended.
constexpr std::array<std::array<int, 3>, 8> chords{{{50, 57, 66},
                                                    {47, 54, 62},
                                                    {43, 59, 62},
                                                    {45, 57, 64},
                                                    {50, 57, 64},
                                                    {42, 57, 61},
                                                    {43, 59, 66},
                                                    {45, 62, 64}}};

}  // namespace

Music::Music() : echo_(beat_frames * 3 / 2, Vec2(0)) {}

void Music::play_beat() {
    const int in_chord = beat_ % beats_a_chord;
    const std::array<int, 3>& chord =
        chords.at(static_cast<std::size_t>(beat_ / beats_a_chord) % chords.size());
    if (in_chord == 0) {
        // Two voices a little out of tune shimmer.
        for (const int note : chord) {
            for (const float side : {-1.0f, 1.0f})
                voices_.start({.hertz = hertz_of(note) * (1 + 0.0015f * side),
                               .gain = 0.035f,
                               .attack = 1.6f,
                               .decay = 1.7f,
                               .pan = 0.6f * side});
        }
    }
    // The tune leans on every third beat, and breathes before each chord.
    const float odds = in_chord >= 10 ? 0 : in_chord % 3 == 0 ? 0.75f : 0.22f;
    if (chance_.between(0, 1) < odds) {
        constexpr std::array moves{-2, -1, -1, 1, 1, 2};
        const int move = moves.at(chance_.below(moves.size()));
        step_ += step_ + move < 2 || step_ + move > 9 ? -move : move;
        sound_chime(note_of_step(step_), chance_.between(0.035f, 0.06f), 0, chance_.between(-0.5f, 0.5f),
                    voices_);
    }
    beat_ = (beat_ + 1) % (beats_a_chord * static_cast<int>(chords.size()));
}

void Music::render(std::span<Vec2> frames) {
    if (frames_to_beat_ <= 0) {
        play_beat();
        frames_to_beat_ += beat_frames;
    }
    frames_to_beat_ -= static_cast<int>(frames.size());
    std::fill(frames.begin(), frames.end(), Vec2(0));
    voices_.add_to(frames);
    for (Vec2& frame : frames) {
        Vec2& echo = echo_[echo_at_];
        frame += 0.35f * Vec2(echo.y, echo.x);
        echo = frame;
        echo_at_ = echo_at_ + 1 == echo_.size() ? 0 : echo_at_ + 1;
    }
}

}  // namespace slosh
