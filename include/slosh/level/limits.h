#pragma once

#include <cstddef>

// These are the limits on level and replay files. The manual lists them, and a test checks that list.

namespace slosh::level::limits {

inline constexpr std::size_t file_bytes = 8U << 20U;
inline constexpr std::size_t nesting = 32;
inline constexpr std::size_t values = 1'000'000;
inline constexpr std::size_t text_bytes = 400;  ///< For a name, an id or a hint.

inline constexpr double coordinate = 10'000;  ///< Metres from the origin.
inline constexpr double min_width = 0.001;
inline constexpr double min_spacing = 0.005;
inline constexpr double max_spacing = 1;
inline constexpr double gravity = 500;
inline constexpr double min_density = 0.01;
inline constexpr double max_density = 100;

// These limits are in spacings, because they bound the solver's memory and its floating-point precision.
inline constexpr double min_side = 4;
inline constexpr double side = 10'000;  ///< For the board, a body or a radius.
inline constexpr double board_area = 16'000'000;
inline constexpr double air_area = 4'000'000;      ///< Of a board with air.
inline constexpr double sand_area = 4'000'000;     ///< Of the rectangle round all the sand.
inline constexpr double solid_length = 2'000'000;  ///< The total length of all wall and body edges.
inline constexpr double driven_speed = 1'800;      ///< Per second, at a body's surface.

/// This replaces `driven_speed` for a body that has a `when`, so that the body can stop in time.
inline constexpr double gate_speed = 160;

inline constexpr std::size_t points = 100'000;  ///< Per level, after curves are flattened.
inline constexpr std::size_t body_points = 4'000;
inline constexpr std::size_t bodies = 500;
inline constexpr std::size_t pools = 1'000;
inline constexpr std::size_t drains = 1'000;
inline constexpr std::size_t goals = 64;
inline constexpr std::size_t waypoints = 32;
inline constexpr std::size_t own_liquids = 8;
inline constexpr double min_liquid_density = 0.5;
inline constexpr double max_liquid_density = 14;
inline constexpr std::size_t reactions = 100;
inline constexpr std::size_t signals = 256;
inline constexpr float min_camera_zone = 20;  ///< In spacings.
inline constexpr std::size_t machines = 256;  ///< Per kind of machine.
inline constexpr double push = 100;           ///< For a fan or a magnet, in m/s².
inline constexpr double flood_cells = 256;    ///< Along one side of the board.
inline constexpr std::size_t particles = 1'000'000;

inline constexpr std::size_t wall_looks = 256;  ///< Different pairs of a material and a colour.
inline constexpr std::size_t decor = 1'000;
inline constexpr std::size_t texts = 64;     ///< Different ones, in decor.
inline constexpr std::size_t pictures = 16;  ///< Different files.
inline constexpr std::size_t png_bytes = 2U << 20U;
inline constexpr std::size_t png_side = 2'048;
inline constexpr std::size_t svg_bytes = 1U << 18U;
inline constexpr std::size_t svg_tags = 2'000;

inline constexpr std::size_t groups = 256;
inline constexpr std::size_t copies = 1'000;  ///< Including nested copies.
inline constexpr std::size_t copy_depth = 8;
inline constexpr double copy_scale = 100;
inline constexpr std::size_t problems = 200;  ///< The most that are reported.

inline constexpr std::size_t pack_bytes = 32U << 20U;
inline constexpr std::size_t pack_unpacked_bytes = 64U << 20U;
inline constexpr std::size_t pack_files = 2'000;
inline constexpr std::size_t pack_levels = 200;
inline constexpr std::size_t pack_name_bytes = 200;
inline constexpr std::size_t shared_particles = 120'000;  ///< In a level that comes from a stranger.

inline constexpr double seconds = 3'600;       ///< Any time in a file.
inline constexpr double run_seconds = 86'400;  ///< Any time on the command line.
inline constexpr std::size_t tilt_keys = 216'001;
inline constexpr std::size_t actions = 100'000;
inline constexpr std::size_t action_steps = 450'000;  ///< Points, and ticks of digging, in all actions.
inline constexpr double action_length = 100'000;      ///< Of the lines of all actions, in metres.
inline constexpr std::size_t checks = 1'000;
inline constexpr std::size_t checkpoints = 10'000;
inline constexpr double tilt_degrees = 1'000'000;

}  // namespace slosh::level::limits
