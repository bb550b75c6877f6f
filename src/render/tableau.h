#pragma once

#include "diorama/diorama.h"
#include "fine_ink.h"
#include "layers.h"
#include "scenery.h"
#include "slosh/render/moment.h"

#include <optional>

namespace slosh {

/// All that the graphics card holds of one level.
struct Tableau {
    /// A texture, and how far it reaches over the board.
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
    std::vector<Box> stale_solids;

    // These come with the first moment that has them.
    std::optional<Sheet> wet;
    std::optional<Sheet> glow;

    struct Block {
        FloePointer floe;
        Stamp stamp;
        Colour paint;
    };
    std::vector<Block> ice;  ///< As the moment lists it.

    std::optional<FineInk> ink;
    std::vector<Layer> layers;  ///< Only for the vector look.
    std::optional<std::uint64_t>
        traced;  ///< The edition of the frozen particles, if the layers have no others.

    std::optional<Diorama> diorama;  ///< From when it is first shown in 3D.

    /// `detail` is from 0 to 1.
    Tableau(const Simulation& simulation, float detail);

    /// Brings the fields and textures up to date.
    void update(const Moment& moment, const Manner& manner);

    /// Gives a program the `ink` of a flooded level, with its `extent` and `paints`.
    void lend_ink(const gl::Program& program, int unit) const;

private:
    void update_ice(const Moment& moment);
};

}  // namespace slosh
