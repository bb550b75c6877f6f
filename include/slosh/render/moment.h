#pragma once

#include "slosh/field/field.h"
#include "slosh/game/simulation.h"
#include "slosh/render/camera.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace slosh {

/// What to show of the liquid: the game, or one of the debug views.
enum class Lens : std::uint8_t { game, state, pressure, speed, colliders, field };
inline constexpr std::array<std::string_view, 6> lens_names{"game",  "state",     "pressure",
                                                            "speed", "colliders", "field"};

/// One simulation as a frame shows it, which may be between two ticks.
struct Moment {
    std::vector<Particle> particles;   ///< The active ones.
    float lag = 0;                     ///< Seconds by which the frame is earlier than those.
    std::vector<Particle> frozen;      ///< And then the stones.
    std::uint64_t frozen_edition = 0;  ///< Of both.
    int tick = 0;
    Wear wear;
    std::vector<Circuit::State> signals;
    std::vector<Pose> bodies;
    Tilt tilt{0};
    Tally tally;
    float winning = 0;  ///< From 0 to 1, while the goals are met.
    Census census;
    Lens lens = Lens::game;
    Innards innards;  ///< Only for the lenses that show them.

    /// On the simulation's clock, so that a picture of a moment is always the same.
    float seconds() const { return static_cast<float>(tick) / ticks_per_second - lag; }

    /// From 0 to 1, in the moments after something has gone.
    float fading(Fate fate) const;

    bool works(Wire wire) const { return !wire || signals[*wire].on; }

    void capture(const Simulation& simulation, Tilt board_tilt);

    /// Draws the liquid into a field whose frozen particles are of the edition `splatted`, and updates that.
    Field::Patch splat(Field& field, std::uint64_t& splatted) const;
};

Field field_for(const Level& level);

/// Milliseconds for each Stage.
using StageTimes = std::array<double, stage_names.size()>;

/// Where the time of recent frames went.
struct Profile {
    std::array<float, 120> frames{};  ///< Milliseconds from each to the next, oldest first.
    StageTimes stages{};              ///< A running mean.

    void add(double frame_seconds, const StageTimes& times);
};

/// Where the viewer is in a replay, in ticks.
struct Transport {
    int position = 0;
    int known = 0;  ///< Up to here, seeking is quick.
    int length = 0;
    double speed = 1;
    bool paused = false;
    std::vector<int> failures;
};

/// Words over the board, and a place on it that they are about.
struct Note {
    std::string text;
    bool alarming = false;
    Outline place{};
};

/// The words around the board.
struct Caption {
    static constexpr double hint_seconds = 8;  ///< How long a level's hint stays.

    std::string chapter;
    double seconds = 0;
    float hint_opacity = 1;
    Outcome outcome = Outcome::playing;
    float banner_opacity = 1;
    bool has_next = false;  ///< Whether another level follows.
    std::optional<Profile> profile = std::nullopt;
    Dress dress = Dress::game;
    Transport transport{};  ///< For the viewer's dress.
    Note note{};
};

}  // namespace slosh
