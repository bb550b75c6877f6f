#pragma once

#include "slosh/render/render_state.h"

namespace slosh::render {

/// A camera that keeps the liquid in view on a large board, and favours the liquid that moves. It starts by
/// showing the whole board.
class FollowCamera {
public:
    explicit FollowCamera(const level::Level& level);

    void update(const RenderState& state, double seconds);
    const Aabb& view() const { return view_; }

    /// Returns the smoothed, weighted centre of the liquid. It is tracked on small boards too.
    Vec2 focus() const { return focus_; }

private:
    Aabb board_;
    Vec2 min_size_;
    double seconds_ = 0;
    /// This box follows the liquid, and the view follows this box. Smoothing twice makes the view start and
    /// stop gently.
    Aabb smoothed_target_;
    Aabb view_;
    Vec2 focus_;
};

}  // namespace slosh::render
