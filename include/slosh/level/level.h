#pragma once

#include "slosh/core/mechanism.h"
#include "slosh/geometry/shape.h"
#include "slosh/level/liquids.h"
#include "slosh/level/machines.h"
#include "slosh/level/theme.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace slosh {

enum class View : std::uint8_t { side, top };

struct Body {
    std::string id;
    Shape shape;  ///< Where it starts.
    float density = 1;
    float friction = 0.3f;
    float bounce = 0.1f;
    std::optional<Drive> drive;
    std::optional<Joint> joint;
    Wire when;                      ///< Works its drive or its motor.
    std::optional<float> strength;  ///< The force that breaks it.
    bool steel = false;             ///< Magnets pull it, and drains swallow it.
    bool through_walls = false;
};

/// Where a body's centre of mass starts.
Vec2 centre_of(const Body& body);

/// With its centre of mass at the origin.
Shape own_shape_of(const Body& body);

/// The most that a body's spin and slide move any point of it, in m/s.
double drive_speed_of(const Body& body);

struct Goal {
    std::string id;
    Outline outline;
    std::vector<std::size_t> overlaps;  ///< The earlier goals that share some of its area.
    double need = 0;                    ///< A share of the liquid,
    std::optional<double> amount;       ///< or square metres of it.
    Kind liquid = kind::water;
    Sieve sieve{only(kind::water)};
    float purity = 0;                 ///< The least share of all that is in it.
    std::optional<std::size_t> body;  ///< In place of any liquid.
};

/// What a win must show to earn its medals. The third is for all the stars.
struct Par {
    double saved = 0.9;        ///< The share of the liquid that is left.
    std::optional<int> ticks;  ///< With none, there is no medal for time.
};

/// A board that is full of water. Its liquids are inks in that, and its fans are jets, whose push is a
/// velocity.
struct Flooding {
    static constexpr std::size_t most_inks = 4;

    float cell = 0;            ///< A whole number of them make the board's width.
    float viscosity = 0.002f;  ///< m²/s
    float drag = 0.25f;        ///< 1/s
};

/// A level that has passed every check: nothing in it can upset the simulation.
struct Level {
    static constexpr double usual_spacing = 0.0375;
    static constexpr int ordinary_particles = 6'000;  ///< With more, it may be too heavy for a phone.

    std::string name;
    std::string hint;
    std::string idea;  ///< For designers. The game never shows it.
    Theme theme = Theme::waterworks;
    Par par;
    Vec2 size{0};
    View view = View::side;
    float gravity = 10;
    double max_tilt = 45;
    float spacing = static_cast<float>(usual_spacing);
    std::optional<Flooding> flood;
    Shape walls;   ///< All together, cropped a little outside the board.
    Outline room;  ///< The board less the walls.
    Outline grates;
    Outline body_room;                             ///< The room less the grates.
    std::vector<std::pair<Outline, Stuff>> pools;  ///< Within the board. Neighbours in the list differ.
    std::vector<Body> bodies;
    std::vector<Outline> drains;
    std::vector<Goal> goals;

    std::vector<Species> liquids = usual_liquids();  ///< By kind.
    std::vector<Recipe> recipes;                     ///< Only those that can happen.
    Kinds kinds = 0;  ///< All that there can ever be, with stone, heat and cold.
    bool dyed = false;

    std::vector<Rope> ropes;
    std::vector<Signal> signals;
    std::vector<Zone> zones;
    std::vector<Tap> taps;
    std::vector<Star> stars;

    Kind kind_count() const { return static_cast<Kind>(liquids.size()); }

    /// Those that pools and taps have.
    Kinds given_kinds() const;

    /// About as many as its pools and taps give. Pools of different stuff that overlap count twice.
    double most_particles() const;

    bool has_any(Zone::Kind kind) const;

    /// Of a flooded level, in the order of the lanes that hold them.
    std::vector<Kind> inks() const;

    /// The liquids that burn ropes and melt ice.
    Kinds hot_kinds() const;

    /// Whether all is clear water.
    bool is_plain() const;

    Box board() const { return {Vec2(0), size}; }
    bool turns_freely() const { return view == View::side && max_tilt == 180; }
};

/// Throws an Error that names the file, the line, the key and the cause.
Level read_level(const std::filesystem::path& file);
Level parse_level(std::string_view bytes, const std::string& file_name);

/// Differs between levels that play differently. Names, and how the file was typed, do not count.
std::uint64_t digest_of(const Level& level);

}  // namespace slosh
