#pragma once

#include "slosh/audio/sounds.h"
#include "slosh/core/vec.h"
#include "slosh/level/theme.h"

#include <memory>
#include <span>

namespace slosh {

/// Makes all of the game's sound from nothing. Every gain moves smoothly, and the mix is bent so that it
/// cannot clip.
class Synth {
public:
    static constexpr int rate = 48'000;
    static constexpr float ceiling = 0.9f;

    Synth();
    ~Synth();
    Synth(const Synth&) = delete;
    Synth& operator=(const Synth&) = delete;

    /// Each is from 0 to 1, and starts at 0.
    void set_volumes(float sound, float music);
    void set_theme(Theme theme);
    void play(const Sounds& sounds);

    /// Each frame is a left and a right sample. It allocates nothing.
    void render(std::span<Vec2> frames);

    /// Whether the volumes have come down to nothing, so that to stop now would not click.
    bool is_hushed() const;

private:
    struct Desk;
    std::unique_ptr<Desk> desk_;
};

}  // namespace slosh
