#pragma once

#include "slosh/core/chance.h"
#include "slosh/field/metaballs.h"

namespace slosh {

/// A set of metaballs to play with, in an arena that grows with their number. There is always at least one
/// ball, and one is selected.
class Playground {
public:
    static constexpr std::size_t most_balls = 1'000;

    float gooiness = 2.5f;
    float threshold = 1;

    /// `aspect` is the arena's width divided by its height.
    explicit Playground(float aspect);

    /// The balls keep their positions relative to the arena.
    void reshape(float aspect);

    void add(std::size_t count);

    /// Removes the selected ball, and then the newest ones.
    void remove(std::size_t count);

    void drift(float seconds, bool but_chosen);

    /// Selects the nearest ball, if the point is inside the surface or within `slack` of that ball's centre.
    bool choose_at(Vec2 point, float slack);
    void choose_next(int steps);
    void move_chosen(Vec2 to);

    Metaball& chosen() { return balls_[chosen_]; }
    std::size_t chosen_index() const { return chosen_; }
    std::span<const Metaball> balls() const { return balls_; }
    Vec2 size() const { return size_; }
    Metaballs field() const { return {balls_, gooiness}; }

private:
    void fit(float aspect, std::size_t count);

    std::vector<Metaball> balls_;
    std::vector<Vec2> velocities_;
    std::size_t chosen_ = 0;
    Vec2 size_{1};
    Chance chance_{1};
};

}  // namespace slosh
