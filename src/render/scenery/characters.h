#pragma once

#include "render/board/primitive_batch.h"
#include "render/scenery/sprite.h"

namespace slosh::render {

/// Those who wait in a level's goals. Their poses follow from the render state alone, so they rewind with it.
class Characters {
public:
    explicit Characters(const level::Level& level);

    /// `right` is the direction on the board of their own x axis. `seconds` is the time for idle motion.
    void draw(const level::Level& level, const RenderState& state, Vec2 right, float seconds,
              Sprites& sprites, PrimitiveBatch& pupils) const;

private:
    struct Seat {
        std::size_t goal;
        level::Character character;
        geometry::Region basin;
        Vec2 centre;
        float size;
        float offset;  ///< It keeps apart those who share a basin.
    };
    class Actor;

    std::vector<Seat> seats_;
};

}  // namespace slosh::render
