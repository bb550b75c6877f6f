#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstdint>
#include <optional>

namespace slosh::physics {

/// The index of a liquid in the level's list. Reactions also use a few ids that are not liquids.
using MaterialId = std::uint8_t;

namespace materials {

inline constexpr MaterialId water = 0;   ///< The default liquid.
inline constexpr MaterialId stone = 15;  ///< Every liquid has a lower id.
inline constexpr MaterialId nothing = 16;
inline constexpr MaterialId heat = 17;
inline constexpr MaterialId cold = 18;

}  // namespace materials

/// A value for each liquid, and for stone.
template <class T>
using PerMaterial = std::array<T, materials::stone + 1>;

/// A set of material ids, with one bit for each.
using MaterialSet = std::uint32_t;

constexpr MaterialSet material_bit(MaterialId material_id) {
    return 1U << material_id;
}

constexpr bool has_material(MaterialSet material_set, MaterialId material_id) {
    return (material_set & material_bit(material_id)) != 0;
}

inline constexpr MaterialSet any_liquid = material_bit(materials::stone) - 1;

/// The fractions of red, yellow and blue, which mix like paint. They add up to 1 at full strength.
using Dye = glm::vec3;

/// The material of a particle, packed in 32 bits. The id has four bits, and each dye channel has nine.
struct ParticleMaterial {
    static constexpr std::uint32_t id_mask = 15;
    static constexpr int full_dye = 511;

    std::uint32_t bits = 0;

    static ParticleMaterial of(MaterialId material_id, Dye dye = Dye(0)) {
        return ParticleMaterial{material_id}.with_dye_channels(
            glm::ivec3(dye * static_cast<float>(full_dye) + 0.5f));
    }

    MaterialId id() const { return static_cast<MaterialId>(bits & id_mask); }
    Dye dye() const { return Dye(dye_channels()) / static_cast<float>(full_dye); }
    bool is_dyed() const { return bits > id_mask; }

    glm::ivec3 dye_channels() const {
        return glm::ivec3(glm::uvec3(bits >> 4U, bits >> 13U, bits >> 22U)) & full_dye;
    }
    ParticleMaterial with_dye_channels(glm::uvec3 channels) const {
        return {id() | channels.x << 4U | channels.y << 13U | channels.z << 22U};
    }

    bool operator==(const ParticleMaterial&) const = default;
};

/// Selects particles by their material and their dye.
struct ParticleFilter {
    MaterialSet material_set = any_liquid;
    std::optional<Dye> dye = std::nullopt;
    /// The largest distance between two dyes that match. A pure colour is 0.71 from an even mix of it with
    /// another.
    float tolerance = 0.3f;

    bool matches(ParticleMaterial material) const {
        return has_material(material_set, material.id()) &&
               (!dye || glm::distance(material.dye(), *dye) <= tolerance);
    }
};

}  // namespace slosh::physics
