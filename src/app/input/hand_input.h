#pragma once

#include "app/input/actions.h"
#include "slosh/render/frame_options.h"
#include "slosh/sim/simulation.h"

#include <map>
#include <set>
#include <utility>

namespace slosh::app {

/// Turns fingers, the mouse and the cursor of the keys or the right stick into digging, pressing and cutting.
class HandInput {
public:
    /// Call this when the board has been drawn, so that pointers meet what the player sees.
    void set_view(const glm::mat4& board_to_clip, const render::Layout& layout);

    /// Returns whether a press here is on sand, a button or a rope that can be cut. `position` is in points.
    bool is_on_target(Vec2 position, const sim::Simulation& simulation) const;
    bool is_on_button(Vec2 position, const level::Level& level) const {
        return to_clip_ && button_at(to_board(position), level);
    }

    /// Call this in each frame. `pointers` are those that are the hand's alone. The pointer that steers also
    /// cuts what it crosses.
    void read(const Actions& actions, std::span<const Pointer> pointers, const Pointer& steering,
              const sim::Simulation& simulation, double seconds, bool allows_cursor = true);

    /// Returns the commands for one tick. What has been read is shared among the frame's `ticks_left`.
    std::vector<level::TickCommand> take_commands(const sim::Simulation& simulation, int ticks_left);

    /// Forgets what has been read. A finger that is still down goes on from where it is, but the cursor's
    /// key must be pressed again, because Space also confirms.
    void discard();

    /// Returns whether there is anything for a tick to do.
    bool is_active() const { return !stroke_.empty() || !pressed_.empty(); }

    /// Returns whether a finger or the mouse is drawing on the board.
    bool is_drawing() const { return stroke_source_ && stroke_source_ != cursor_id; }

    /// Returns whether a stroke has begun since the last call.
    bool take_new_stroke() { return std::exchange(has_new_stroke_, false); }

    /// Returns where the cursor is to be drawn, if anywhere.
    std::optional<render::Cursor> cursor() const { return shown_cursor_; }

private:
    static constexpr std::int64_t cursor_id = -2;

    Vec2 to_board(Vec2 position) const;
    Vec2 to_screen(Vec2 point) const;
    float metres_per_point() const;
    std::optional<std::size_t> button_at(Vec2 point, const level::Level& level) const;
    void read_cursor(const Actions& actions, const sim::Simulation& simulation, double seconds,
                     bool allows_cursor);
    void move_cursor(Vec2 push, const level::Level& level, double seconds);
    void follow(std::int64_t source, std::span<const Vec2> path, bool begins, bool ends,
                const level::Level& level);
    void add_presses(const sim::Simulation& simulation, std::vector<level::TickCommand>& commands);

    std::optional<glm::mat4> to_clip_;
    render::Layout layout_{Vec2(1)};

    std::optional<Vec2> cursor_;
    std::optional<render::Cursor> shown_cursor_;
    double seconds_moving_ = 0;
    bool was_cursor_down_ = false;
    bool awaits_release_ = true;
    bool has_new_stroke_ = false;

    // One stroke is followed at a time, but each finger may hold a button.
    std::optional<std::int64_t> stroke_source_;
    std::optional<Vec2> spade_;  ///< Where the last tick left it.
    std::vector<Vec2> stroke_;   ///< The points that no tick has reached yet.
    std::vector<Vec2> swipe_;    ///< The same for the pointer that steers, with the last that a tick reached.
    std::map<std::int64_t, std::size_t> held_buttons_;
    std::set<std::size_t> pressed_;  ///< Since the last tick, so that even the shortest tap counts.
};

}  // namespace slosh::app
