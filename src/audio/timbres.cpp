#include "timbres.h"

#include <array>
#include <cmath>

namespace slosh {
namespace {

// Wood and steel ring with inharmonic partials.
void sound_knock(float hertz, float gain, float ring, float pan, Voices& voices) {
    voices.start({.hertz = hertz, .gain = gain, .decay = ring, .pan = pan});
    voices.start({.hertz = 2.41f * hertz, .gain = 0.45f * gain, .decay = 0.6f * ring, .pan = pan});
    voices.start({.hertz = 3 * hertz, .gain = 0.4f * gain, .decay = 0.008f, .pan = pan, .noisy = true});
}

void sound_splash(const Cue& cue, Chance& chance, Voices& voices) {
    voices.start({.hertz = 500 + 1500 * cue.pitch,
                  .gain = 0.2f * cue.strength,
                  .attack = 0.025f,
                  .decay = 0.1f + 0.12f * cue.strength,
                  .glide = -1.2f,
                  .pan = cue.pan,
                  .noisy = true});
    for (int i = 0; i < 4; ++i) {
        Tone tone =
            bubble(chance.between(0.3f, 1), 0.11f * cue.strength, cue.pan + chance.between(-0.2f, 0.2f));
        tone.delay = chance.between(0.01f, 0.2f);
        voices.start(tone);
    }
}

// Plays a crackle that speeds up and ends in a chime.
void sound_frost(float strength, Chance& chance, Voices& voices) {
    for (int i = 0; i < 7; ++i)
        voices.start({.hertz = chance.between(1800, 3400),
                      .gain = 0.06f * strength,
                      .decay = 0.012f,
                      .delay = 0.11f * std::sqrt(static_cast<float>(i)),
                      .pan = chance.between(-0.4f, 0.4f)});
    sound_chime(note_of_step(12), 0.07f * strength, 0.3f, 0, voices);
}

void sound_run(std::initializer_list<int> steps, float gain, float gap, Voices& voices) {
    float delay = 0;
    for (const int step : steps) {
        sound_chime(note_of_step(step), gain, delay, step % 2 == 0 ? -0.25f : 0.25f, voices);
        delay += gap;
    }
}

}  // namespace

int note_of_step(int step) {
    constexpr std::array scale{0, 2, 4, 7, 9};
    return 62 + 12 * (step / 5) + scale.at(step % 5);
}

Tone bubble(float size, float gain, float pan) {
    const float hertz = 2200 * std::exp2(-2.8f * size);
    const float decay = 0.006f + 13 / hertz;
    return {.hertz = hertz, .gain = gain, .decay = decay, .glide = 0.17f / decay, .pan = pan};
}

void sound_chime(int note, float gain, float delay, float pan, Voices& voices) {
    voices.start({.hertz = hertz_of(note),
                  .gain = gain,
                  .attack = 0.004f,
                  .decay = 0.45f,
                  .delay = delay,
                  .pan = pan});
    voices.start(
        {.hertz = 3 * hertz_of(note), .gain = 0.16f * gain, .decay = 0.11f, .delay = delay, .pan = pan});
}

void sound_cue(const Cue& cue, Chance& chance, Voices& voices) {
    using enum Cue::Kind;
    switch (cue.kind) {
        case drip:
            return voices.start(
                bubble(chance.between(0.1f, 0.55f) + 0.45f * (1 - cue.pitch), 0.17f * cue.strength, cue.pan));
        case splash: return sound_splash(cue, chance, voices);
        case gulp:
            return voices.start({.hertz = chance.between(190, 280),
                                 .gain = 0.2f * cue.strength,
                                 .attack = 0.012f,
                                 .decay = 0.05f,
                                 .glide = -4.5f});
        case knock:
            return sound_knock(130 * std::exp2(2.6f * cue.pitch + chance.between(-0.1f, 0.1f)),
                               0.3f * cue.strength, cue.pitch == 1 ? 0.1f : 0.035f, cue.pan, voices);
        case crack:
            voices.start({.hertz = 900,
                          .gain = 0.3f * cue.strength,
                          .attack = 0.005f,
                          .decay = 0.14f,
                          .glide = -3,
                          .noisy = true});
            return sound_knock(90, 0.35f * cue.strength, 0.12f, 0, voices);
        case frost: return sound_frost(cue.strength, chance, voices);
        case latch:
        case unlatch:
            sound_knock(cue.kind == latch ? 330 : 440, 0.12f, 0.02f, 0, voices);
            return voices.start({.hertz = cue.kind == latch ? 587.0f : 294.0f,
                                 .gain = 0.11f,
                                 .decay = 0.07f,
                                 .delay = 0.06f});
        case rise: return sound_chime(note_of_step(static_cast<int>(8 * cue.pitch)), 0.075f, 0, 0, voices);
        case star: return sound_run({8, 10, 13}, 0.13f, 0.06f, voices);
        case filled: return sound_run({8, 10}, 0.11f, 0.09f, voices);
        case won:
            for (const int note : {50, 57, 66})
                voices.start({.hertz = hertz_of(note), .gain = 0.07f, .attack = 0.25f, .decay = 0.9f});
            return sound_run({0, 2, 3, 5, 7, 8, 10}, 0.13f, 0.075f, voices);
        case lost:
            for (int i = 0; i < 3; ++i)
                voices.start({.hertz = hertz_of(62 - 3 * i),
                              .gain = 0.15f,
                              .attack = 0.02f,
                              .decay = 0.2f,
                              .delay = 0.17f * static_cast<float>(i),
                              .glide = -0.12f});
            return;
        case step: return voices.start(bubble(0.45f, 0.08f, 0));
        case press: return voices.start(bubble(0.75f, 0.15f, 0));
        case praise: return sound_run({5 + static_cast<int>(4 * cue.pitch), 10}, 0.07f, 0.07f, voices);
    }
}

}  // namespace slosh
