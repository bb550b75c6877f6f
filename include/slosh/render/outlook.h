#pragma once

#include "slosh/level/level.h"

#include <glm/vec3.hpp>

#include <array>
#include <limits>

namespace slosh {

/// `medium` adds the reflection off liquid, and `high` shafts of light in it.
enum class Quality : std::uint8_t { low, medium, high };
inline constexpr std::array<std::string_view, 3> quality_names{"low", "medium", "high"};

/// Where the player has put the camera of the 3D view.
struct Orbit {
    static constexpr float least_zoom = 0.7f;
    static constexpr float most_zoom = 5;

    /// In degrees, to the right and up from straight ahead of a tank or level with a tray.
    std::optional<Vec2> angles;
    float zoom = 1;
    Vec2 pan{0};  ///< In shares of the board.

    /// The camera stays in front, so that left and right keep their meaning.
    static Box angles_allowed(View view);

    Vec2 angles_for(View view) const;
};

struct Daylight {
    glm::vec3 sun{-0.44f, 0.66f, 0.61f};  ///< Towards it: right, up, and to the player.
    float sunshine = 1;
    float skylight = 1;
    float fog = 1;
};

/// How a board is to be shown in 3D.
struct Outlook {
    /// More would be lost in the rounding of a picture's bytes.
    static constexpr int most_samples = 16;

    Orbit orbit{};
    std::optional<Vec2> focus = std::nullopt;  ///< What zooming closes in on, if not the middle.
    Quality quality = Quality::high;

    /// A frame casts about so many. With fewer than it has pixels it is magnified, and a still picture is
    /// refined over the next frames. With more, pixels get several.
    int rays = std::numeric_limits<int>::max();
    int samples = most_samples;  ///< For each pixel, in the end.

    Daylight daylight{};
    bool fixed_steps = false;  ///< To show what the voxels save.
};

}  // namespace slosh
