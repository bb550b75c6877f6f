#pragma once

#include "audio/voices.h"
#include "slosh/level/theme.h"

namespace slosh::audio {

/// Generates music: slow chords under a random melody, with an echo. It never ends, and does not repeat.
class Music {
public:
    Music();

    /// Changes the theme at the next beat. Notes that are still sounding fade out.
    void set_theme(level::Theme theme);

    /// Overwrites a short block of frames with the music.
    void render(std::span<Vec2> frames);

private:
    void play_beat();

    Rng rng_{5};
    Voices voices_;
    level::Theme theme_ = level::Theme::waterworks;
    std::size_t beat_ = 0;
    int frames_to_beat_ = 0;
    int step_ = 5;  ///< The scale step of the melody's last note.
    std::vector<Vec2> echo_;
    std::size_t echo_index_ = 0;
};

}  // namespace slosh::audio
