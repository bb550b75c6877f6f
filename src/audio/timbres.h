#pragma once

#include "audio/voices.h"
#include "slosh/audio/sounds.h"

namespace slosh::audio {

/// Starts the tones of a cue, with a little random variation.
void play_cue(const Cue& cue, Rng& rng, Voices& voices);

/// Returns the tone of a bubble, whose pitch rises as it nears the surface. `size` is from 0 to 1.
Tone bubble_tone(float size, float gain, float pan);

/// Starts a note that sounds like a music box.
void play_chime(int note, float gain, float delay, float pan, Voices& voices);

/// Returns the MIDI note for a step of the game's scale, D major pentatonic, counted from middle D.
int note_of_step(int step);

}  // namespace slosh::audio
