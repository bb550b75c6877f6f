#pragma once

#include "slosh/render/moment.h"

namespace slosh {

/// Keeps the liquid in view on a large board, and most of all what moves. It begins with the whole board.
class Follower {
public:
    explicit Follower(const Level& level);

    void follow(const Moment& moment, double seconds);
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
