#pragma once

#include "editor/editor_state.h"
#include "editor/tools/mouse_state.h"
#include "slosh/document/spline.h"

namespace slosh::editor {

/// The tool that creates elements with the mouse: shapes, elements at a point, parts, wires and ropes.
class DrawTool {
public:
    explicit DrawTool(EditorState& state) : state_(state) {}

    void update(const MouseState& mouse);
    void draw() const;
    std::string_view hint() const;

    bool is_active() const { return !control_points_.empty(); }
    void finish(bool closed = false);
    void finish_or_cancel();  ///< Finishes the shape if it has enough points, or else cancels it.
    void remove_last_point() { control_points_.pop_back(); }
    void cancel() { control_points_.clear(); }

private:
    void update_control_points(const MouseState& mouse);
    void end_drag(const MouseState& mouse);
    void add_element(const level::Node& shape);
    void add_part(DVec2 at);
    void update_fill(const MouseState& mouse);
    std::optional<document::ElementRef> pool_in_fill() const;
    void add_wire(const MouseState& mouse);
    void add_rope(const MouseState& mouse);

    /// Returns the JSON of the shape that the current tool makes from these points, or nothing if they are
    /// too few to make one.
    std::optional<level::Node> make_shape(std::span<const document::ControlPoint> control_points,
                                          bool closed) const;

    EditorState& state_;
    Tool tool_ = Tool::select;  ///< The tool with which the current shape was begun.
    /// The template with which the current shape was begun.
    const document::ElementTemplate* element_template_ = nullptr;
    std::vector<document::ControlPoint> control_points_;
    Vec2 pressed_at_{0};
    std::optional<DVec2> pointer_;
    std::optional<level::Node> fill_;  ///< The shape that a click would fill.
    std::optional<Vec2> filled_from_;
};

}  // namespace slosh::editor
