#include "audio/timbres.h"

#include <array>
#include <cmath>

namespace slosh::audio {
namespace {

// Wood and steel ring with inharmonic partials.
void play_knock(float hertz, float gain, float ring_seconds, float pan, Voices& voices) {
    voices.start({.hertz = hertz, .gain = gain, .decay = ring_seconds, .pan = pan});
    voices.start({.hertz = 2.41f * hertz, .gain = 0.45f * gain, .decay = 0.6f * ring_seconds, .pan = pan});
    voices.start({.hertz = 3 * hertz, .gain = 0.4f * gain, .decay = 0.008f, .pan = pan, .noisy = true});
}

void play_splash(const Cue& cue, Rng& rng, Voices& voices) {
    voices.start({.hertz = 500 + 1500 * cue.pitch,
                  .gain = 0.2f * cue.strength,
                  .attack = 0.025f,
                  .decay = 0.1f + 0.12f * cue.strength,
                  .glide = -1.2f,
                  .pan = cue.pan,
                  .noisy = true});
    for (int i = 0; i < 4; ++i) {
        Tone tone =
            bubble_tone(rng.uniform(0.3f, 1), 0.11f * cue.strength, cue.pan + rng.uniform(-0.2f, 0.2f));
        tone.delay = rng.uniform(0.01f, 0.2f);
        voices.start(tone);
    }
}

// A bubble rings on a rising note, and a smaller one follows it.
void play_glug(const Cue& cue, Rng& rng, Voices& voices) {
    const float hertz = 150 * std::exp2(1.6f * cue.pitch + rng.uniform(-0.08f, 0.08f));
    voices.start({.hertz = hertz,
                  .gain = 0.3f * cue.strength,
                  .attack = 0.01f,
                  .decay = 0.06f,
                  .glide = 4,
                  .pan = cue.pan});
    voices.start({.hertz = 1.7f * hertz,
                  .gain = 0.12f * cue.strength,
                  .attack = 0.006f,
                  .decay = 0.035f,
                  .delay = 0.08f,
                  .glide = 6,
                  .pan = cue.pan});
}

// Plays a crackle that speeds up and ends in a chime.
void play_frost(float strength, Rng& rng, Voices& voices) {
    for (int i = 0; i < 7; ++i)
        voices.start({.hertz = rng.uniform(1800, 3400),
                      .gain = 0.06f * strength,
                      .decay = 0.012f,
                      .delay = 0.11f * std::sqrt(static_cast<float>(i)),
                      .pan = rng.uniform(-0.4f, 0.4f)});
    play_chime(note_of_step(12), 0.07f * strength, 0.3f, 0, voices);
}

// A hush of noise, with the ticks of a few grains in it.
void play_scrape(float strength, Rng& rng, Voices& voices) {
    voices.start({.hertz = rng.uniform(900, 1600),
                  .gain = 0.11f * strength,
                  .attack = 0.02f,
                  .decay = 0.05f,
                  .glide = -2,
                  .noisy = true});
    for (int i = 0; i < 2; ++i)
        voices.start({.hertz = rng.uniform(2500, 5000),
                      .gain = 0.05f * strength,
                      .decay = 0.007f,
                      .delay = rng.uniform(0, 0.06f),
                      .noisy = true});
}

void play_arpeggio(std::initializer_list<int> steps, float gain, float gap, Voices& voices) {
    float delay = 0;
    for (const int step : steps) {
        play_chime(note_of_step(step), gain, delay, step % 2 == 0 ? -0.25f : 0.25f, voices);
        delay += gap;
    }
}

}  // namespace

int note_of_step(int step) {
    constexpr std::array scale{0, 2, 4, 7, 9};
    return 62 + 12 * (step / 5) + scale.at(step % 5);
}

Tone bubble_tone(float size, float gain, float pan) {
    const float hertz = 2200 * std::exp2(-2.8f * size);
    const float decay = 0.006f + 13 / hertz;
    return {.hertz = hertz, .gain = gain, .decay = decay, .glide = 0.17f / decay, .pan = pan};
}

void play_chime(int note, float gain, float delay, float pan, Voices& voices) {
    voices.start({.hertz = hertz_of(note),
                  .gain = gain,
                  .attack = 0.004f,
                  .decay = 0.45f,
                  .delay = delay,
                  .pan = pan});
    voices.start(
        {.hertz = 3 * hertz_of(note), .gain = 0.16f * gain, .decay = 0.11f, .delay = delay, .pan = pan});
}

void play_cue(const Cue& cue, Rng& rng, Voices& voices) {
    using enum Cue::Kind;
    switch (cue.kind) {
        case drip:
            return voices.start(bubble_tone(rng.uniform(0.1f, 0.55f) + 0.45f * (1 - cue.pitch),
                                            0.17f * cue.strength, cue.pan));
        case splash: return play_splash(cue, rng, voices);
        case gulp:
            return voices.start({.hertz = rng.uniform(190, 280),
                                 .gain = 0.2f * cue.strength,
                                 .attack = 0.012f,
                                 .decay = 0.05f,
                                 .glide = -4.5f});
        case glug: return play_glug(cue, rng, voices);
        case knock:
            return play_knock(130 * std::exp2(2.6f * cue.pitch + rng.uniform(-0.1f, 0.1f)),
                              0.3f * cue.strength, cue.pitch == 1 ? 0.1f : 0.035f, cue.pan, voices);
        case crack:
            voices.start({.hertz = 900,
                          .gain = 0.3f * cue.strength,
                          .attack = 0.005f,
                          .decay = 0.14f,
                          .glide = -3,
                          .noisy = true});
            return play_knock(90, 0.35f * cue.strength, 0.12f, 0, voices);
        case frost: return play_frost(cue.strength, rng, voices);
        case scrape: return play_scrape(cue.strength, rng, voices);
        case snip:
            voices.start(
                {.hertz = 3800, .gain = 0.16f, .attack = 0.008f, .decay = 0.02f, .glide = 8, .noisy = true});
            return voices.start({.hertz = 260, .gain = 0.17f, .decay = 0.08f, .delay = 0.025f, .glide = -3});
        case latch:
        case unlatch:
            play_knock(cue.kind == latch ? 330 : 440, 0.12f, 0.02f, 0, voices);
            return voices.start({.hertz = cue.kind == latch ? 587.0f : 294.0f,
                                 .gain = 0.11f,
                                 .decay = 0.07f,
                                 .delay = 0.06f});
        case fill_step:
            return play_chime(note_of_step(static_cast<int>(8 * cue.pitch)), 0.075f, 0, 0, voices);
        case star: return play_arpeggio({8, 10, 13}, 0.13f, 0.06f, voices);
        case filled: return play_arpeggio({8, 10}, 0.11f, 0.09f, voices);
        case won:
            for (const int note : {50, 57, 66})
                voices.start({.hertz = hertz_of(note), .gain = 0.07f, .attack = 0.25f, .decay = 0.9f});
            return play_arpeggio({0, 2, 3, 5, 7, 8, 10}, 0.13f, 0.075f, voices);
        case lost:
            for (int i = 0; i < 3; ++i)
                voices.start({.hertz = hertz_of(62 - 3 * i),
                              .gain = 0.15f,
                              .attack = 0.02f,
                              .decay = 0.2f,
                              .delay = 0.17f * static_cast<float>(i),
                              .glide = -0.12f});
            return;
        case menu_move: return voices.start(bubble_tone(0.45f, 0.08f, 0));
        case menu_press: return voices.start(bubble_tone(0.75f, 0.15f, 0));
        case praise: return play_arpeggio({5 + static_cast<int>(4 * cue.pitch), 10}, 0.07f, 0.07f, voices);
    }
}

}  // namespace slosh::audio
