#include "editor/tools/select_tool.h"

#include "editor/commands.h"
#include "editor/overlay.h"

#include <algorithm>

namespace slosh::editor {
namespace {

constexpr double rotation_step = 5;  // In degrees.
constexpr std::size_t max_handles = 3'000;

void draw_handle(const Overlay& overlay, const document::Handle& handle, bool highlighted) {
    const gfx::Colour colour =
        highlighted ? render::palette::mint
        : handle.kind == document::Handle::Kind::point || handle.kind == document::Handle::Kind::size
            ? render::palette::cream
            : render::palette::amber;
    if (handle.anchor)
        overlay.line(*handle.anchor, handle.at, gfx::faded(render::palette::amber, 0.8f),
                     handle.kind == document::Handle::Kind::arrow ? 2 : 1);
    if (handle.kind == document::Handle::Kind::size) return overlay.square(handle.at, 0.25f, colour);
    if (handle.kind == document::Handle::Kind::midpoint)
        return overlay.dot(handle.at, 0.17f, highlighted ? render::palette::mint : render::palette::water);
    overlay.dot(handle.at, handle.kind == document::Handle::Kind::control ? 0.22f : 0.3f, colour);
}

}  // namespace

std::optional<level::Node> SelectTool::single_selected_element() const {
    const level::Node* const element =
        state_.selection.size() == 1 ? state_.selection.front().find_in(state_.root()) : nullptr;
    return element != nullptr ? std::optional(*element) : std::nullopt;
}

std::vector<document::Handle> SelectTool::handles_on(level::Node& element) const {
    std::vector<document::Handle> handles =
        document::handles_of(state_.selection.front().list, element, is_active() ? pivot_ : state_.pivot(),
                             document::spacing_of(state_.root()));
    if (handles.size() > max_handles) handles.clear();
    return handles;
}

std::optional<Vec2> SelectTool::rotation_knob() const {
    const Aabb bounds = state_.preview.bounds_of(state_.selection);
    if (bounds.empty()) return std::nullopt;
    return Vec2(bounds.centre().x, bounds.high.y + 2 * em() / state_.camera.scale);
}

std::optional<Vec2> SelectTool::scale_knob() const {
    const Aabb bounds = state_.preview.bounds_of(state_.selection);
    return bounds.empty() ? std::nullopt : std::optional(bounds.high + 1.3f * em() / state_.camera.scale);
}

SelectTool::DragTarget SelectTool::target_at(const MouseState& mouse) const {
    DragTarget target{
        DragKind::box_select, 0,
        document::elements_at(state_.preview.pick_shapes(), mouse.position, mouse.pick_radius / 2)};
    std::erase_if(target.elements, [&](const document::ElementRef& ref) { return state_.is_locked(ref); });
    if (mouse.shift) return target;
    if (!target.elements.empty()) target.drag_kind = DragKind::move;
    float nearest = mouse.pick_radius;
    const auto consider = [&](std::optional<Vec2> at, DragKind drag_kind, std::size_t handle = 0) {
        if (!at || glm::distance(*at, mouse.position) >= nearest) return;
        nearest = glm::distance(*at, mouse.position);
        target = {drag_kind, handle};
    };
    if (std::optional<level::Node> element = single_selected_element()) {
        const std::vector<document::Handle> handles = handles_on(*element);
        for (std::size_t i = 0; i < handles.size(); ++i) consider(handles[i].at, DragKind::reshape, i);
    }
    consider(rotation_knob(), DragKind::rotate);
    consider(scale_knob(), DragKind::scale);
    if (state_.selection.empty() && !state_.open_group)
        consider(state_.preview.size(), DragKind::resize_board);
    return target;
}

void SelectTool::update(const MouseState& mouse) {
    if (!is_active()) target_ = mouse.hovered ? target_at(mouse) : DragTarget();
    if (mouse.pressed) press(mouse);
    if (is_active() && mouse.dragged) drag(mouse);
    if (is_active() && !mouse.held) release(mouse);
}

void SelectTool::press(const MouseState& mouse) {
    document::ElementRefs& selection = state_.selection;
    was_selected_ = std::any_of(target_.elements.begin(), target_.elements.end(),
                                [&](const document::ElementRef& ref) { return state_.is_selected(ref); });
    if (target_.drag_kind == DragKind::move && !was_selected_) selection = {target_.elements.front()};
    pressed_at_ = mouse.position;
    pivot_ = state_.pivot();
    if (!selection.empty()) fixed_corner_ = rounded(DVec2(state_.preview.bounds_of(selection).low), 2);
    drag_kind_ = target_.drag_kind;
    originals_.clear();
    for (const document::ElementRef& ref : selection) originals_.push_back(*ref.find_in(state_.root()));
    state_.message = {};
    if (drag_kind_ == DragKind::move && mouse.double_clicked && edit_group_command.can_run(state_)) {
        drag_kind_ = DragKind::none;
        target_ = {};
        return execute(edit_group_command, state_);
    }
    if (drag_kind_ != DragKind::reshape || !mouse.double_clicked) return;
    if (const std::function<void()> remove =
            handles_on(*selection.front().find_in(state_.edit())).at(target_.handle).remove)
        remove();
    drag_kind_ = DragKind::none;
}

void SelectTool::drag(const MouseState& mouse) {
    if (drag_kind_ == DragKind::box_select) {
        selection_box_ = {glm::min(pressed_at_, mouse.position), glm::max(pressed_at_, mouse.position)};
        return;
    }
    for (std::size_t i = 0; i < originals_.size(); ++i)
        *state_.selection[i].find_in(state_.edit()) = originals_[i];
    if (drag_kind_ == DragKind::resize_board) {
        state_.edit().set("size", level::Node::of(glm::max(state_.snapped(mouse.position), 0.5)));
    } else if (drag_kind_ == DragKind::reshape) {
        handles_on(*state_.selection.front().find_in(state_.edit()))
            .at(target_.handle)
            .drag(state_.snapped(mouse.position));
    } else if (drag_kind_ == DragKind::scale) {
        drag_to_scale(mouse);
    } else if (drag_kind_ == DragKind::move) {
        DVec2 shift = state_.snapped(mouse.position - pressed_at_);
        if (mouse.shift) shift[std::abs(shift.x) < std::abs(shift.y) ? 0 : 1] = 0;
        if (shift != DVec2(0)) state_.transform_selection({shift});
        drag_status_ = fmt::format("Moved by {}, {}", shift.x, shift.y);
    } else {
        const DVec2 from = DVec2(pressed_at_) - pivot_;
        const DVec2 to = DVec2(mouse.position) - pivot_;
        const double step = state_.snap_enabled != ImGui::GetIO().KeyCtrl ? rotation_step : 0.5;
        const double degrees =
            step * std::round(to_degrees(arc_tangent(cross(from, to), glm::dot(from, to))) / step) + 0.0;
        if (degrees != 0) state_.transform_selection(level::Placement::about(pivot_, degrees, false));
        drag_status_ = fmt::format("Turned by {}°", degrees);
    }
}

void SelectTool::drag_to_scale(const MouseState& mouse) {
    const DVec2 from = DVec2(pressed_at_) - fixed_corner_;
    const double step = state_.snap_enabled != ImGui::GetIO().KeyCtrl ? 5 : 1;
    const double ratio = glm::dot(DVec2(mouse.position) - fixed_corner_, from) / glm::dot(from, from);
    const double percent = step * std::max(1.0, std::round(100 * ratio / step));
    if (percent != 100)
        state_.transform_selection(level::Placement::about(fixed_corner_, 0, false, percent / 100));
    drag_status_ = fmt::format("Scaled to {}%", percent);
}

void SelectTool::release(const MouseState& mouse) {
    document::ElementRefs& selection = state_.selection;
    const document::ElementRefs& hovered = target_.elements;
    if (drag_kind_ == DragKind::box_select && !mouse.shift) selection.clear();
    if (drag_kind_ == DragKind::box_select && mouse.dragged) {
        for (const document::PickShape& shape : state_.preview.pick_shapes()) {
            if (!shape.bounds.empty() && selection_box_.contains(shape.bounds) &&
                !state_.is_selected(shape.ref) && !state_.is_locked(shape.ref))
                selection.push_back(shape.ref);
        }
    } else if (drag_kind_ == DragKind::box_select && !hovered.empty()) {
        if (std::erase(selection, hovered.front()) == 0) selection.push_back(hovered.front());
    } else if (drag_kind_ == DragKind::move && !mouse.dragged && was_selected_) {
        // Clicking a selected element again selects the next element under it.
        const auto index = static_cast<std::size_t>(
            std::find(hovered.begin(), hovered.end(), selection.front()) - hovered.begin());
        selection = {hovered[selection.size() == 1 ? (index + 1) % hovered.size() : 0]};
    }
    drag_kind_ = DragKind::none;
    selection_box_ = {};
    drag_status_.clear();
}

void SelectTool::cancel() {
    if (is_active()) state_.document_file.document().discard_edits();
    drag_kind_ = DragKind::none;
    selection_box_ = {};
    drag_status_.clear();
}

void SelectTool::draw() const {
    const Overlay overlay(state_.camera);
    if (const document::PickShape* const hovered =
            target_.elements.empty() || is_active() ? nullptr
                                                    : state_.preview.pick_shape_of(target_.elements.front()))
        overlay.pick_shape(*hovered, gfx::faded(render::palette::water, 0.9f), 2);
    if (!selection_box_.empty())
        overlay.outline({geometry::corners_of(selection_box_)}, render::palette::mint);
    if (state_.selection.empty() && !state_.open_group)
        overlay.square(
            state_.preview.size(), 0.3f,
            target_.drag_kind == DragKind::resize_board ? render::palette::mint : render::palette::cream);
    if (drag_kind_ == DragKind::move || drag_kind_ == DragKind::rotate || drag_kind_ == DragKind::scale)
        return;
    if (const std::optional<Vec2> knob = scale_knob()) {
        overlay.line(*knob, state_.preview.bounds_of(state_.selection).high,
                     gfx::faded(render::palette::mist, 0.6f));
        overlay.square(*knob, 0.3f,
                       target_.drag_kind == DragKind::scale ? render::palette::mint : render::palette::mist);
    }
    if (const std::optional<Vec2> knob = rotation_knob()) {
        overlay.line(*knob, {knob->x, state_.preview.bounds_of(state_.selection).high.y},
                     gfx::faded(render::palette::mist, 0.6f));
        overlay.ring(*knob, 0.4f,
                     target_.drag_kind == DragKind::rotate ? render::palette::mint : render::palette::cream);
    }
    if (std::optional<level::Node> element = single_selected_element()) {
        const std::vector<document::Handle> handles = handles_on(*element);
        for (std::size_t i = 0; i < handles.size(); ++i)
            draw_handle(overlay, handles[i],
                        drag_kind_ == DragKind::none && target_.drag_kind == DragKind::reshape &&
                            target_.handle == i);
    }
}

std::string SelectTool::hint() const {
    if (!drag_status_.empty()) return drag_status_;
    switch (target_.drag_kind) {
        case DragKind::move:
            return element_label(target_.elements.front(), state_.root()) + ".  Drag to move it. " +
                   (target_.elements.front().list == "copies" ? "Double-click to edit its group."
                                                              : "Click again for what lies beneath.");
        case DragKind::rotate: return "Drag to turn.";
        case DragKind::scale: return "Drag to scale.";
        case DragKind::reshape:
            return "Drag to reshape. A blue dot adds a point, and a double click removes one.";
        case DragKind::resize_board: return "Drag to size the board.";
        default:
            return "Click a thing, or drag round several; Shift adds. The right button pans, and the wheel "
                   "zooms.";
    }
}

}  // namespace slosh::editor
