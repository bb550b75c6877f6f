#pragma once

#include "slosh/audio/sounds.h"
#include "voices.h"

namespace slosh {

/// Starts the tones of a cue. Chance makes no two quite alike.
void sound_cue(const Cue& cue, Chance& chance, Voices& voices);

/// A bubble rings like a bell whose pitch rises as it nears the surface. `size` is from 0 to 1.
Tone bubble(float size, float gain, float pan);

/// A music box's tine.
void sound_chime(int note, float gain, float delay, float pan, Voices& voices);

/// A step of the game's one scale, D major pentatonic, counted from middle D.
int note_of_step(int step);

}  // namespace slosh
