#pragma once

#include "diorama/diorama.h"
#include "fine_ink.h"
#include "layers.h"
#include "scenery.h"
#include "slosh/render/moment.h"

#include <optional>

namespace slosh {

/// All the GPU resources of one level, and the data that updates them.
struct Tableau {
    /// The texture of a decal map, and the size of the area that it covers on the board.
    struct Sheet {
        gl::Texture texture;
        Vec2 reach;
    };

    Scenery scenery;
    Field field;
    std::uint64_t splatted = 0;
    gl::Texture field_texture;
    std::optional<gl::Texture> tints_texture;
    gl::Target solids;  ///< The distance to the nearest wall or body, over the whole board.
    /// The regions of `solid_distances` that must be drawn again.
    std::vector<Box> stale_solids;

    // These are created by the first render state that has them.
    std::optional<Sheet> wet;
    std::optional<Sheet> glow;

    /// The distance texture and colour of one ice block.
    struct Block {
        FloePointer floe;
        Stamp stamp;
        Colour paint;
    };
    std::vector<Block> ice;  ///< In the same order as in the render state.

    std::optional<FineInk> ink;
    std::vector<Layer> layers;  ///< Only the vector style uses them.
    /// The revision of the sleeping particles in `layers`. It is set only if the layers hold no awake
    /// particles, because only then can they be reused.
    std::optional<std::uint64_t>
        traced;

    std::optional<Diorama> diorama;  ///< It is created when the level is first shown in 3D.

    /// `detail` is from 0 to 1.
    Tableau(const Simulation& simulation, float detail);

    /// Brings the fields and textures up to date.
    void update(const Moment& moment, const Manner& manner);

    /// Binds a flooded level's ink texture to a program, and sets the uniforms for its extent and its
    /// colours.
    void lend_ink(const gl::Program& program, int unit) const;

private:
    void update_ice(const Moment& moment);
};

}  // namespace slosh
