#pragma once

#include "app/input/actions.h"

#include <SDL.h>

namespace slosh::app {

/// Tracks the mouse and every finger from SDL's events.
class Pointers {
public:
    /// Call this before the events of each frame.
    void begin_frame(double seconds);

    void handle_mouse(const SDL_Event& event, float points_per_unit, Actions& actions);

    /// `size` is the window's, in points.
    void handle_finger(const SDL_TouchFingerEvent& event, Vec2 size, Actions& actions);
    void handle_mouse_leaving();

    /// Returns whether something was pressed or released in this frame.
    bool has_click() const;

    /// If this frame ended a tap, a press that soon follows in the same place is marked as a second tap.
    void expect_second_tap();

    void cancel_all();
    const std::vector<Pointer>& all() const { return pointers_; }

private:
    Pointer pressed_at(std::int64_t id, Vec2 at) const;
    Pointer& mouse() { return pointers_.front(); }

    std::vector<Pointer> pointers_{Pointer()};
    bool orbiting_ = false;  ///< The right or the middle button is held.
    Vec2 first_tap_{0};
    double second_tap_seconds_left_ = 0;
};

}  // namespace slosh::app
