#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace slosh {

/// The index of a liquid in the level's list. Reactions also use a few ids that are not liquids.
using Kind = std::uint8_t;

namespace kind {

inline constexpr Kind water = 0;
inline constexpr Kind oil = 1;
inline constexpr Kind honey = 2;
inline constexpr Kind mercury = 3;
inline constexpr Kind lava = 4;
inline constexpr Kind steam = 5;
inline constexpr Kind fire = 6;

inline constexpr Kind stone = 15;  ///< Every liquid has a lower id.
inline constexpr Kind nothing = 16;
inline constexpr Kind heat = 17;
inline constexpr Kind cold = 18;

}  // namespace kind

/// A value for each liquid, and for stone.
template <class T>
using ByKind = std::array<T, kind::stone + 1>;

/// A set of material ids, with one bit for each.
using Kinds = std::uint32_t;

constexpr Kinds only(Kind kind) {
    return 1U << kind;
}

constexpr bool has(Kinds kinds, Kind kind) {
    return (kinds & only(kind)) != 0;
}

inline constexpr Kinds any_liquid = only(kind::stone) - 1;

/// The fractions of red, yellow and blue, which mix like paint. They add up to 1 at full strength.
using Dye = glm::vec3;

/// The material of a particle, packed in 32 bits. The id has four bits, and each dye channel has nine.
struct Stuff {
    static constexpr std::uint32_t kind_mask = 15;
    static constexpr int full_dye = 511;

    std::uint32_t bits = 0;

    static Stuff of(Kind kind, Dye dye = Dye(0)) {
        return Stuff{kind}.with_parts(glm::ivec3(dye * static_cast<float>(full_dye) + 0.5f));
    }

    Kind kind() const { return static_cast<Kind>(bits & kind_mask); }
    Dye dye() const { return Dye(parts()) / static_cast<float>(full_dye); }
    bool is_dyed() const { return bits > kind_mask; }

    glm::ivec3 parts() const {
        return glm::ivec3(glm::uvec3(bits >> 4U, bits >> 13U, bits >> 22U)) & full_dye;
    }
    Stuff with_parts(glm::uvec3 parts) const {
        return {kind() | parts.x << 4U | parts.y << 13U | parts.z << 22U};
    }

    bool operator==(const Stuff&) const = default;
};

/// Selects particles by their material and their dye.
struct Sieve {
    Kinds kinds = any_liquid;
    std::optional<Dye> dye = std::nullopt;
    /// The largest distance between two dyes that match. A pure colour is 0.71 from an even mix of it with
    /// another.
    float tolerance = 0.3f;

    bool passes(Stuff stuff) const {
        return has(kinds, stuff.kind()) && (!dye || glm::distance(stuff.dye(), *dye) <= tolerance);
    }
};

}  // namespace slosh
