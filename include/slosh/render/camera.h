#pragma once

#include "slosh/core/particle.h"
#include "slosh/level/tilt.h"
#include "slosh/render/layout.h"

#include <glm/mat4x4.hpp>

#include <optional>
#include <span>

namespace slosh {

/// The size of frames, bevels and shadows, in metres. It follows the board's, so that all boards look alike.
float trim_of(const Level& level);

/// In pixels.
struct Framing {
    float scale;
    Vec2 centre;
};

/// For a board that reaches so far from its middle when it is level, and so far as it leans now.
Framing framing_of(const Layout& layout, Vec2 half, Vec2 reach);

glm::mat4 board_to_clip(const Framing& framing, const Layout& layout);

/// From the board's metres to clip space. The board leans as the player tilts it, and shrinks if it must, so
/// that all of `view` fits. By default that is the whole board.
glm::mat4 board_to_clip(const Level& level, Tilt tilt, const Layout& layout,
                        const std::optional<Box>& view = std::nullopt);

// The window's side of these is in pixels.
Vec2 to_window(const glm::mat4& board_to_clip, Vec2 point, const Layout& layout);
Vec2 to_board(const glm::mat4& board_to_clip, Vec2 pixel, const Layout& layout);

/// Keeps the liquid in view on a large board, and most of all what moves. It begins with the whole board.
class Follower {
public:
    explicit Follower(const Level& level);

    void follow(std::span<const Particle> active, std::span<const Particle> frozen, double seconds);
    const Box& view() const { return view_; }

    /// The middle of the liquid, on a board of any size.
    Vec2 heart() const { return heart_; }

private:
    Box board_;
    Vec2 least_size_;
    double seconds_ = 0;
    Box lead_;  ///< It makes for the liquid, and the view for it, so that the view starts and stops gently.
    Box view_;
    Vec2 heart_;
};

}  // namespace slosh
