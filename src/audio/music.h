#pragma once

#include "voices.h"

namespace slosh {

/// Slow chords under a music box that wanders, with an echo. It never ends, and does not repeat.
class Music {
public:
    Music();

    /// Sets a short block of frames.
    void render(std::span<Vec2> frames);

private:
    void play_beat();

    Chance chance_{5};
    Voices voices_;
    int beat_ = 0;
    int frames_to_beat_ = 0;
    int step_ = 5;  ///< Of the tune's last note.
    std::vector<Vec2> echo_;
    std::size_t echo_at_ = 0;
};

}  // namespace slosh
