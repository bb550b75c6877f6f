#pragma once

#include "slosh/base/rng.h"
#include "slosh/surface/contour/metaballs.h"

namespace slosh::app {

/// A set of metaballs to play with, in an arena that grows with their number. There is always at least one
/// ball, and one is selected.
class MetaballToy {
public:
    static constexpr std::size_t max_balls = 1'000;

    float gooiness = 3.5f;  ///< From 1 to 5. Gooier balls join from further apart.
    float threshold = 1;

    /// `aspect` is the arena's width divided by its height.
    explicit MetaballToy(float aspect);

    /// The balls keep their positions relative to the arena.
    void set_aspect(float aspect);

    void add(std::size_t count);

    /// Removes the selected ball, and then the newest ones.
    void remove(std::size_t count);

    void drift(float seconds, bool skip_selected);

    /// Selects the nearest ball, if the point is inside the surface or within `slack` of that ball's centre.
    bool select_at(Vec2 point, float slack);
    void select_next(int steps);
    void move_selected(Vec2 to);

    surface::Metaball& selected() { return balls_[selected_]; }
    std::size_t selected_index() const { return selected_; }
    std::span<const surface::Metaball> balls() const { return balls_; }
    Vec2 size() const { return size_; }

    /// A field reaches further when its exponent is lower.
    surface::Metaballs field() const { return {balls_, 6 - gooiness}; }

private:
    void resize_arena(float aspect, std::size_t count);

    std::vector<surface::Metaball> balls_;
    std::vector<Vec2> velocities_;
    std::size_t selected_ = 0;
    Vec2 size_{1};
    Rng rng_{1};
};

}  // namespace slosh::app
