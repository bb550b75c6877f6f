#pragma once

#include "slosh/render/moment.h"

namespace slosh {

/// A camera that keeps the liquid in view on a large board, and favours the liquid that moves. It starts by
/// showing the whole board.
class Follower {
public:
    explicit Follower(const Level& level);

    void follow(const Moment& moment, double seconds);
    const Box& view() const { return view_; }

    /// Returns the smoothed, weighted centre of the liquid. It is tracked on small boards too.
    Vec2 heart() const { return heart_; }

private:
    Box board_;
    Vec2 least_size_;
    double seconds_ = 0;
    /// This box follows the liquid, and the view follows this box. Smoothing twice makes the view start and
    /// stop gently.
    Box lead_;
    Box view_;
    Vec2 heart_;
};

}  // namespace slosh
