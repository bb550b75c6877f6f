#pragma once

#include "slosh/render/frame_options.h"

#include <glm/mat3x3.hpp>

namespace slosh::render {

/// The camera of the 3D view, in the board's frame. When the board tilts, the camera stays fixed to the
/// ground.
struct Camera3d {
    /// The options must include 3D parameters.
    Camera3d(const level::Level& level, level::Tilt tilt, const FrameOptions& options, const Layout& layout);

    Vec2 target;          ///< The point on the board that the camera looks at.
    glm::mat3 to_ground;  ///< Rotates board directions to the ground's: right, up and towards the player.
    glm::vec3 position{0};
    glm::mat3 clip_to_ray{1};  ///< Maps a point in clip space, with z = 1, to the direction of its ray.
    glm::mat4 to_clip{1};

    /// Returns the transform to clip space for 2D drawing in the plane at depth `z`.
    glm::mat4 plane_to_clip(float z) const;

    bool operator==(const Camera3d&) const = default;
};

}  // namespace slosh::render
