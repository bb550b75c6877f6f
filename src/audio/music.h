#pragma once

#include "slosh/level/theme.h"
#include "voices.h"

namespace slosh {

/// Slow chords under a tune that wanders, with an echo. It never ends, and does not repeat.
class Music {
public:
    Music();

    /// From the next beat. What is sounding dies away.
    void set_theme(Theme theme);

    /// Sets a short block of frames.
    void render(std::span<Vec2> frames);

private:
    void play_beat();

    Chance chance_{5};
    Voices voices_;
    Theme theme_ = Theme::waterworks;
    std::size_t beat_ = 0;
    int frames_to_beat_ = 0;
    int step_ = 5;  ///< Of the tune's last note.
    std::vector<Vec2> echo_;
    std::size_t echo_at_ = 0;
};

}  // namespace slosh
