#pragma once

#include "slosh/render/caption.h"

#include <glm/mat3x3.hpp>

namespace slosh {

/// The camera of the 3D view, in the board's frame. The board tilts, and the camera stays with the ground.
struct Eye {
    /// The caption must have an outlook.
    Eye(const Level& level, Tilt tilt, const Caption& caption, const Layout& layout);

    Vec2 target;          ///< On the board.
    glm::mat3 to_ground;  ///< Turns the board's directions to right, up and towards the player.
    glm::vec3 position{0};
    glm::mat3 rays{1};  ///< From a place in clip space, with a z of 1, to the way that it looks.
    glm::mat4 to_clip{1};

    /// For what is drawn flat, at this depth.
    glm::mat4 plane_to_clip(float z) const;

    bool operator==(const Eye&) const = default;
};

}  // namespace slosh
