#pragma once

#include "editor/editor_state.h"
#include "editor/tools/mouse_state.h"
#include "slosh/document/handles.h"

namespace slosh::editor {

/// The tool that selects, moves, rotates, scales and reshapes elements with the mouse.
class SelectTool {
public:
    explicit SelectTool(EditorState& state) : state_(state) {}

    void update(const MouseState& mouse);
    void draw() const;
    std::string hint() const;

    bool is_active() const { return drag_kind_ != DragKind::none; }
    void cancel();

private:
    enum class DragKind : std::uint8_t { none, box_select, move, rotate, scale, reshape, resize_board };

    /// What a drag from the current mouse position would act on.
    struct DragTarget {
        DragKind drag_kind = DragKind::box_select;
        std::size_t handle = 0;
        document::ElementRefs elements{};
    };

    std::vector<document::Handle> handles_on(level::Node& element) const;
    std::optional<level::Node> single_selected_element() const;
    std::optional<Vec2> rotation_knob() const;
    std::optional<Vec2> scale_knob() const;
    DragTarget target_at(const MouseState& mouse) const;

    void press(const MouseState& mouse);
    void drag(const MouseState& mouse);
    void drag_to_scale(const MouseState& mouse);
    void release(const MouseState& mouse);

    EditorState& state_;
    DragKind drag_kind_ = DragKind::none;
    DragTarget target_;
    Aabb selection_box_;
    Vec2 pressed_at_{0};
    DVec2 pivot_{0};
    DVec2 fixed_corner_{0};  ///< It stays where it is during a scale.
    bool was_selected_ = false;
    std::vector<level::Node>
        originals_;  ///< Each drag step starts from these, so rounding errors do not add up.
    std::string drag_status_;
};

}  // namespace slosh::editor
