#pragma once

#include "app/input/actions.h"

#include <functional>
#include <span>

namespace slosh::app {

/// The movement of two fingers since the last frame.
struct Pinch {
    Vec2 drag{0};  ///< In points.
    float scale = 1;
};

/// Gives each pointer a job on one screen, by where it was pressed. So one finger can steer while another
/// presses a button. A pointer that was pressed before the screen appeared gets no job.
class PointerRouter {
public:
    using PlaceTest = std::function<bool(Vec2)>;

    /// `is_for_hand` may be empty.
    void update(std::span<const Pointer> pointers, const PlaceTest& is_on_widget,
                const PlaceTest& is_for_hand);

    /// Returns the pointers that dig, press or cut. They neither steer nor pinch.
    std::span<const Pointer> for_hand() const { return for_hand_; }

    /// Returns the pointer that last pressed a widget, or else the mouse as it hovers.
    const Pointer& on_widgets() const { return on_widgets_; }

    /// Returns the pointer that steers or paints. No other finger can take that job while it drags.
    const Pointer& on_background() const { return on_background_; }

    /// This is set from when two fingers rest on the background together, until all are lifted.
    const std::optional<Pinch>& pinch() const { return pinch_; }

private:
    bool assign_job(const Pointer& pointer, const PlaceTest& is_on_widget, const PlaceTest& is_for_hand);
    void update_background(std::span<const Pointer* const> candidates);
    void update_pinch(std::span<const Pointer* const> candidates);

    std::optional<std::int64_t> widget_id_;
    std::vector<std::int64_t> background_ids_;
    std::vector<Pointer> for_hand_;
    Pointer on_widgets_;
    Pointer on_background_;
    bool was_passed_over_ = false;  ///< A finger that was dragging had no job in the last frame.
    std::optional<Pinch> pinch_;
};

}  // namespace slosh::app
