#pragma once

#include "slosh/geometry/region.h"
#include "slosh/geometry/shape.h"
#include "slosh/level/liquid_def.h"
#include "slosh/level/look.h"
#include "slosh/level/machines.h"
#include "slosh/level/theme.h"
#include "slosh/level/zone.h"
#include "slosh/physics/common/air.h"
#include "slosh/physics/common/mechanism.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace slosh::level {

enum class View : std::uint8_t { side, top };

/// The definition of a rigid body in a level.
struct Body {
    std::string id;
    geometry::Shape shape;  ///< At its starting position.
    float density = 1;
    float friction = 0.3f;
    float bounce = 0.1f;
    std::optional<physics::Drive> drive;
    std::optional<physics::Joint> joint;
    SignalRef when;                 ///< The signal that switches its drive or motor.
    std::optional<float> strength;  ///< The force that breaks it.
    bool steel = false;             ///< Magnets pull it, and drains swallow it.
    bool through_walls = false;
    SolidLook look;
};

/// Returns the starting position of a body's centre of mass.
Vec2 centre_of(const Body& body);

/// Returns a body's shape with its centre of mass at the origin.
geometry::Shape local_shape_of(const Body& body);

/// Returns the highest speed at which a body's spin and slide move any point of it, in m/s.
double drive_speed_of(const Body& body);

/// Returns the sand with a hollow for a body, if the body lies in it.
geometry::Outline with_room_for(const geometry::Outline& body, const geometry::Outline& sand, float spacing);

/// An area that the player must fill with liquid, or move a body into.
struct Goal {
    std::string id;
    geometry::Outline outline;
    std::vector<std::size_t> overlaps;  ///< Indices of the earlier goals that overlap it.
    double need = 0;                    ///< The required fraction of the liquid.
    std::optional<double> amount;       ///< The required area in m². If set, it replaces `need`.
    physics::MaterialId liquid = physics::materials::water;
    physics::ParticleFilter filter{physics::material_bit(physics::materials::water)};
    float purity = 0;                    ///< The minimum fraction of its contents that must match.
    std::optional<std::size_t> body;     ///< If set, the goal needs this body instead of liquid.
    std::optional<double> at_most;       ///< An upper limit, in the same unit as the need or the amount.
    std::optional<std::size_t> after;    ///< It counts nothing unless this goal is met.
    bool keeps = false;                  ///< It stays met once it has been filled.
    std::optional<Character> character;  ///< By default it depends on what the goal needs.
    std::optional<Vec2> seat;            ///< Where the character's feet are.
    std::optional<Vec2> bubble;
};

inline constexpr std::array<std::string_view, 3> medal_names{"saved", "time", "stars"};

/// The targets that a win must meet to earn two of its medals. The third medal is for collecting all stars.
struct MedalTargets {
    double saved = 0.9;        ///< The fraction of the liquid that must remain.
    std::optional<int> ticks;  ///< If unset, there is no medal for time.
};

/// The grid fluid settings of a flooded level, whose board is full of water. In such a level the liquids are
/// inks in the water, and the fans are jets, whose `push` is a velocity.
struct GridFluidDef {
    static constexpr std::size_t max_inks = 4;

    float cell_size = 0;       ///< The cell size. It divides the board's width exactly.
    float viscosity = 0.002f;  ///< In m²/s.
    float drag = 0.25f;        ///< In 1/s.
};

/// A level that has passed validation, so the simulation can use it without further checks.
struct Level {
    static constexpr double default_spacing = 0.0375;
    static constexpr int particle_budget = 6'000;  ///< A level with more may be too slow on a phone.

    std::string name;
    std::string hint;
    std::string nudge;  ///< The first hint, which the player must ask for.
    std::string idea;   ///< A note for designers. The game never shows it.
    Theme theme = Theme::waterworks;
    SolidLook ground;  ///< What a tank stands on, or a tray's floor.
    SolidLook frame;
    bool has_lessons = true;
    bool is_wordless = false;  ///< The game shows the controls in pictures, and explains nothing else.
    MedalTargets medal_targets;
    Vec2 size{0};
    View view = View::side;
    physics::AirMode air = physics::AirMode::none;
    float gravity = 10;
    double max_tilt = 45;
    float spacing = static_cast<float>(default_spacing);
    float coarsening =
        1;  ///< How many times the designer's spacing that is. Only the solver's copies change it.
    std::optional<GridFluidDef> flood;
    geometry::Shape walls;        ///< All walls merged, and cropped slightly outside the board.
    geometry::Outline open_area;  ///< The board minus the walls.
    geometry::Outline grates;
    geometry::Outline body_open_area;  ///< `open_area` minus the grates.
    geometry::Outline sand;            ///< As it is at the start. The open areas include it.
    float dig_radius = 0.2f;
    /// Clipped to the board. Consecutive pools have different materials.
    std::vector<std::pair<geometry::Outline, physics::ParticleMaterial>> pools;
    std::vector<Body> bodies;
    std::vector<Drain> drains;
    std::vector<Goal> goals;

    std::vector<LiquidDef> liquids = default_liquids();  ///< Indexed by MaterialId.
    std::vector<physics::Reaction> reactions;            ///< Only those that can happen.
    physics::MaterialSet materials =
        0;  ///< Every material that can ever appear, including stone, heat and cold.
    bool dyed = false;

    std::vector<physics::Rope> ropes;
    std::vector<Signal> signals;
    std::vector<Zone> zones;
    std::vector<Tap> taps;
    std::vector<Pipe> pipes;
    std::vector<Waypoint> waypoints;
    std::vector<Star> stars;
    std::vector<Aabb> camera_zones;
    std::vector<WallGroup> wall_groups;
    std::vector<Decor> decor;

    physics::MaterialId liquid_count() const { return static_cast<physics::MaterialId>(liquids.size()); }

    /// Returns the materials that the pools and taps contain.
    physics::MaterialSet supplied_materials() const;

    /// Estimates how many particles the pools and taps supply. Where pools of different materials overlap,
    /// the overlap counts twice.
    double max_particles() const;

    /// Returns the drains that are always open, to every liquid.
    std::vector<geometry::Region> plain_drains() const;

    bool makes_ice() const;
    bool has_buttons() const;
    bool has_cuttable_ropes() const;

    /// Returns whether the player has anything to dig, press or cut.
    bool has_actions() const { return !sand.empty() || has_buttons() || has_cuttable_ropes(); }

    /// Returns the inks of a flooded level, in the order of the lanes that store them.
    std::vector<physics::MaterialId> inks() const;

    /// Returns the liquids that burn ropes and melt ice.
    physics::MaterialSet hot_materials() const;

    /// Returns whether the only material is ordinary, undyed water.
    bool is_plain_water() const;

    Aabb board() const { return {Vec2(0), size}; }
    bool turns_freely() const { return view == View::side && max_tilt == 180; }
};

/// Loads a level. If it is invalid, this throws an Error that names the file, the line, the key and the
/// cause.
Level read_level(const std::filesystem::path& file);
Level parse_level(std::string_view bytes, const std::string& file_name);

/// Returns a hash that differs between levels that play differently. It ignores names and formatting.
std::uint64_t digest_of(const Level& level);

}  // namespace slosh::level
