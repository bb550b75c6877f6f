#pragma once

#include "slosh/audio/sounds.h"
#include "voices.h"

namespace slosh {

/// Starts the tones of a cue, with a little random variation.
void sound_cue(const Cue& cue, Chance& chance, Voices& voices);

/// Returns the tone of a bubble, whose pitch rises as it nears the surface. `size` is from 0 to 1.
Tone bubble(float size, float gain, float pan);

/// Starts a note that sounds like a music box.
void sound_chime(int note, float gain, float delay, float pan, Voices& voices);

/// Returns the MIDI note for a step of the game's scale, D major pentatonic, counted from middle D.
int note_of_step(int step);

}  // namespace slosh
