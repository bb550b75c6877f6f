#include "audio/music.h"

#include "audio/timbres.h"
#include "slosh/audio/synth.h"

#include <algorithm>
#include <array>
#include <utility>

namespace slosh::audio {
namespace {

constexpr int echo_frames = Synth::sample_rate * 3 / 5;

/// The music of one theme.
struct Tune {
    float beat_seconds;

    /// For each beat of a chord, a digit gives the chance, in tenths, that the melody plays a note.
    std::string_view rhythm;

    /// For each beat, a digit picks a note of the chord to play as a short bass note. A space is a rest.
    std::string_view bass;

    /// The chords are MIDI notes. All of them suit the game's scale, so chimes are never out of key.
    std::array<std::array<int, 3>, 8> chords;

    // These describe the melody's instrument.
    int octave;
    float attack;
    float decay;
    float overtone;  ///< As a multiple of the pitch.
};

constexpr std::array<Tune, level::theme_names.size()> tunes{{
    // A music box, in D.
    {0.4f,
     "822822822800",
     "",
     {{{50, 57, 66},
       {47, 54, 62},
       {43, 59, 62},
       {45, 57, 64},
       {50, 57, 64},
       {42, 57, 61},
       {43, 59, 66},
       {45, 62, 64}}},
     0,
     0.004f,
     0.45f,
     3},
    // A lute over a slow march, in B minor.
    {0.3f,
     "9046903690469000",
     "0   1   0   1 1 ",
     {{{47, 54, 62},
       {43, 50, 59},
       {45, 52, 61},
       {47, 54, 59},
       {47, 54, 62},
       {50, 57, 66},
       {40, 52, 59},
       {42, 54, 57}}},
     -1,
     0.006f,
     0.28f,
     2},
    // Quick, ticking wooden notes, in A.
    {0.2f,
     "907090759070900090709075",
     "0 1 0 1 0 1 0 1 0 1 0 2 ",
     {{{45, 52, 61},
       {45, 52, 62},
       {43, 50, 59},
       {50, 57, 62},
       {45, 52, 61},
       {42, 54, 57},
       {43, 50, 59},
       {40, 52, 59}}},
     0,
     0.003f,
     0.1f,
     4},
    // Gongs in seven-beat bars, in E dorian.
    {0.36f,
     "90060309006030",
     "0   1  0   2  ",
     {{{40, 55, 62},
       {45, 55, 61},
       {40, 54, 59},
       {47, 57, 62},
       {43, 54, 62},
       {45, 57, 64},
       {42, 57, 64},
       {40, 55, 59}}},
     -1,
     0.01f,
     0.8f,
     2.76f},
    // A few high bells, in G lydian.
    {0.55f,
     "80305020",
     "",
     {{{55, 62, 69},
       {55, 64, 73},
       {55, 66, 71},
       {54, 64, 69},
       {52, 62, 71},
       {55, 62, 66},
       {57, 64, 71},
       {55, 61, 69}}},
     1,
     0.004f,
     0.9f,
     2},
    // Notes that swell and drift, in F sharp minor.
    {0.7f,
     "706070",
     "0     ",
     {{{42, 52, 57},
       {43, 54, 59},
       {42, 52, 61},
       {38, 54, 57},
       {40, 54, 59},
       {43, 50, 57},
       {47, 54, 57},
       {42, 49, 57}}},
     0,
     0.45f,
     0.7f,
     0.5f},
    // A thumb piano with a skipping bass, in A mixolydian.
    {0.24f,
     "9006307090063050",
     "0  1  0 0  1  2 ",
     {{{45, 52, 61},
       {43, 50, 59},
       {50, 54, 62},
       {45, 52, 61},
       {45, 57, 64},
       {40, 55, 59},
       {43, 55, 62},
       {45, 52, 61}}},
     0,
     0.003f,
     0.2f,
     5.4f},
    // A waltz on blown bottles, in D.
    {0.34f,
     "904806904700",
     "0 10 20 10 2",
     {{{50, 54, 57},
       {43, 55, 59},
       {45, 55, 61},
       {50, 57, 62},
       {47, 54, 59},
       {40, 55, 62},
       {45, 52, 61},
       {50, 54, 62}}},
     0,
     0.07f,
     0.3f,
     3},
    // Struck pipes in five-beat bars over a walking bass, in E dorian.
    {0.22f,
     "90707905089070790500",
     "0 1 20 1 20 1 20 2 1",
     {{{40, 47, 55},
       {40, 49, 57},
       {43, 50, 59},
       {45, 52, 61},
       {40, 47, 55},
       {47, 54, 62},
       {45, 52, 61},
       {42, 49, 57}}},
     -1,
     0.003f,
     0.16f,
     6.27f},
    // A horn over a rolling bass, in G and then D.
    {0.28f,
     "900605900400800605900000",
     "0 1 2 0 1 2 0 1 2 0 2 1 ",
     {{{43, 50, 59},
       {50, 57, 66},
       {45, 52, 61},
       {47, 54, 62},
       {43, 55, 62},
       {42, 50, 57},
       {40, 52, 59},
       {45, 57, 64}}},
     -1,
     0.12f,
     0.6f,
     2},
}};

void play_chord(const std::array<int, 3>& chord, Voices& voices) {
    // Each note has two slightly detuned voices, for a chorus effect.
    for (const int note : chord) {
        for (const float side : {-1.0f, 1.0f})
            voices.start({.hertz = hertz_of(note) * (1 + 0.0015f * side),
                          .gain = 0.035f,
                          .attack = 1.6f,
                          .decay = 1.7f,
                          .pan = 0.6f * side});
    }
}

}  // namespace

Music::Music() : echo_(echo_frames, Vec2(0)) {}

void Music::set_theme(level::Theme theme) {
    if (std::exchange(theme_, theme) != theme) beat_ = 0;
}

void Music::play_beat() {
    const Tune& tune = tunes.at(static_cast<std::size_t>(theme_));
    const std::size_t beat_in_chord = beat_ % tune.rhythm.size();
    const std::array<int, 3>& chord = tune.chords.at(beat_ / tune.rhythm.size());
    if (beat_in_chord == 0) play_chord(chord, voices_);
    if (beat_in_chord < tune.bass.size() && tune.bass[beat_in_chord] != ' ')
        voices_.start({.hertz = hertz_of(chord.at(tune.bass[beat_in_chord] - '0')),
                       .gain = 0.05f,
                       .attack = 0.012f,
                       .decay = 0.6f * tune.beat_seconds});
    if (static_cast<int>(rng_.index_below(10)) < tune.rhythm[beat_in_chord] - '0') {
        constexpr std::array moves{-2, -1, -1, 1, 1, 2};
        const int move = moves.at(rng_.index_below(moves.size()));
        step_ += step_ + move < 2 || step_ + move > 9 ? -move : move;
        const float hertz = hertz_of(note_of_step(step_) + 12 * tune.octave);
        const float gain = rng_.uniform(0.035f, 0.06f) * (tune.octave > 0 ? 0.6f : 1);
        const float pan = rng_.uniform(-0.5f, 0.5f);
        voices_.start({.hertz = hertz, .gain = gain, .attack = tune.attack, .decay = tune.decay, .pan = pan});
        voices_.start({.hertz = tune.overtone * hertz,
                       .gain = 0.2f * gain,
                       .attack = tune.attack,
                       .decay = tune.decay / 3,
                       .pan = pan});
    }
    beat_ = (beat_ + 1) % (tune.rhythm.size() * tune.chords.size());
    frames_to_beat_ += static_cast<int>(tune.beat_seconds * Synth::sample_rate);
}

void Music::render(std::span<Vec2> frames) {
    if (frames_to_beat_ <= 0) play_beat();
    frames_to_beat_ -= static_cast<int>(frames.size());
    std::fill(frames.begin(), frames.end(), Vec2(0));
    voices_.add_to(frames);
    for (Vec2& frame : frames) {
        Vec2& echo = echo_[echo_index_];
        frame += 0.35f * Vec2(echo.y, echo.x);
        echo = frame;
        echo_index_ = echo_index_ + 1 == echo_.size() ? 0 : echo_index_ + 1;
    }
}

}  // namespace slosh::audio
