#pragma once

#include "slosh/level/level.h"

#include <glm/vec3.hpp>

#include <array>
#include <limits>

namespace slosh::render {

/// `medium` adds the reflection off liquid, and `high` shafts of light in it.
enum class Quality : std::uint8_t { low, medium, high };
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

/// Where the player has put the camera of the 3D view.
struct Orbit {
    static constexpr float min_zoom = 0.7f;
    static constexpr float max_zoom = 5;

    /// Yaw to the right and pitch upwards, in degrees. At zero the camera looks straight at a tank, or is
    /// level with a tray.
    std::optional<Vec2> angles;
    float zoom = 1;
    Vec2 pan{0};  ///< As a fraction of the board's size.

    /// Returns the range of the angles. The camera stays in front, so that left and right keep their meaning.
    static Aabb angle_limits(level::View view);

    Vec2 angles_for(level::View view) const;
};

/// The lighting of the 3D view.
struct Daylight {
    glm::vec3 sun_direction{-0.44f, 0.66f, 0.61f};  ///< It points to the sun: x right, y up, z to the player.
    float sun_intensity = 1;
    float sky_intensity = 1;
    float fog = 1;
};

/// The settings for drawing a board in 3D.
struct View3dParams {
    /// Further samples would be lost when the image is rounded to 8 bits.
    static constexpr int max_samples = 16;

    Orbit orbit{};
    std::optional<Vec2> focus = std::nullopt;  ///< The point to zoom in on. The default is the centre.
    Quality quality = Quality::high;

    /// A frame casts about this many rays. With fewer rays than pixels, the image is upscaled, and a still
    /// image is refined over the next frames. With more, each pixel gets several rays.
    int ray_budget = std::numeric_limits<int>::max();
    int samples = max_samples;  ///< Samples per pixel in the finished image.

    Daylight daylight{};
    bool fixed_steps = false;  ///< Rays take fixed steps, to show how much the voxels save.
};

}  // namespace slosh::render
