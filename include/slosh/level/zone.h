#pragma once

#include "slosh/geometry/region.h"
#include "slosh/level/element_def.h"
#include "slosh/level/machines.h"
#include "slosh/physics/common/coupling.h"

#include <variant>

// A zone is a simple machine: an area that acts on what is inside it, and that a signal can switch. Each kind
// is one file in src/level/zones. docs/contributor.md has the recipe for adding one.

namespace slosh::physics {
class Liquid;
}

namespace slosh::level {

struct ZoneDef;

/// One zone on the board.
struct Zone {
    /// A number is a float; a flag, a choice or a duration is an int; a position or a vector is a Vec2.
    using Value = std::variant<float, int, Vec2, physics::Dye>;

    const ZoneDef* def = nullptr;
    geometry::Outline outline{};
    SignalRef when{};
    std::vector<Value> values{};  ///< One for each of the description's keys.

    // Each of these returns the value of a key, which the description must have with that type.
    float number(std::string_view key) const { return std::get<float>(value(key)); }
    bool flag(std::string_view key) const { return std::get<int>(value(key)) != 0; }
    int choice(std::string_view key) const { return std::get<int>(value(key)); }
    int ticks(std::string_view key) const { return std::get<int>(value(key)); }
    Vec2 position(std::string_view key) const { return std::get<Vec2>(value(key)); }
    Vec2 vector(std::string_view key) const { return std::get<Vec2>(value(key)); }

    /// Returns the value of its first dye key, if it has one.
    std::optional<physics::Dye> dye() const;

private:
    const Value& value(std::string_view key) const;
};

/// What a zone has to work with when it acts on the liquid.
struct LiquidInZone {
    const Level& level;
    const geometry::Region& region;  ///< The zone's area.
    physics::Liquid& liquid;         ///< All of the level's liquid.
    float strength = 1;  ///< A factor on its force, which fades out after the zone is switched off.
};

/// What a zone knows about a body, or a block of ice, that it may push.
struct BodyNearZone {
    const geometry::Region& region;  ///< The zone's area.
    Vec2 position;                   ///< The body's centre of mass.
    Vec2 velocity;
    float density;
    bool is_steel;

    bool is_inside() const { return region.contains(position); }
};

/// The description of one kind of zone. The reader, the schema, the digest, the editor's palette and the
/// reference page all come from it. The simulation calls its functions only while the zone is on, and each
/// may be null.
///
/// The functions must give the same bits on every machine, and must keep no state of their own.
struct ZoneDef {
    std::string_view name;    ///< Such as "fan". Its drawing is `shaders/zones/NAME.frag`.
    std::string_view list;    ///< Its key in a level, such as "fans".
    std::string_view doc;     ///< For designers. The editor's palette shows the first sentence.
    std::string_view lesson;  ///< It says what one does, but not to enter it. It has no final full stop.
    std::uint32_t colour;     ///< As 0xRRGGBB, for pictures that have no shaders, such as SVG.

    /// Its keys, besides its shape and `when`. They may be numbers, durations, flags, choices, positions,
    /// vectors and dyes. Each must be required or have a default.
    std::vector<KeyDef> keys{};

    Medium medium = Medium::particles;

    /// Returns its area, for a zone that has no shape keys. Such a zone needs a position called `at`.
    geometry::Outline (*outline)(const Zone&) = nullptr;

    /// Applies forces to the liquid. It is called before each substep.
    void (*push_liquid)(const Zone&, const LiquidInZone&) = nullptr;

    /// Returns the body's acceleration in m/s², if any. It is called for every body at the start of each
    /// tick.
    std::optional<Vec2> (*push_body)(const Zone&, const BodyNearZone&) = nullptr;

    /// Returns the largest acceleration that it gives to liquid, in m/s². The solver chooses its substeps by
    /// this.
    float (*max_acceleration)(const Zone&) = nullptr;

    /// Changes the liquid in some other way. It is called at the end of each tick.
    void (*change_liquid)(const Zone&, const LiquidInZone&) = nullptr;

    /// Returns the velocity at which it holds the water of a flooded level.
    Vec2 (*flood_velocity)(const Zone&) = nullptr;

    /// Returns for how many ticks liquid must lie still in it before the liquid becomes ice.
    int (*freeze_ticks)(const Zone&) = nullptr;

    /// What liquid in it reacts with: `heat`, which also burns ropes, or `cold`.
    std::optional<physics::MaterialId> agent{};

    /// Ice melts in it, and liquid cannot freeze in it.
    bool melts_ice = false;

    /// The number by which the digests in stored replays know this kind. Leave it unset for a new kind, which
    /// is then known by its name.
    std::optional<std::uint8_t> digest_id{};
};

std::span<const ZoneDef> zone_defs();

}  // namespace slosh::level
