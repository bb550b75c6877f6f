#include "editor/tools/draw_tool.h"

#include "editor/overlay.h"
#include "editor/playtest.h"
#include "slosh/document/clipboard.h"
#include "slosh/document/fill.h"
#include "slosh/document/wiring.h"
#include "slosh/geometry/path_data.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::editor {
namespace {

bool uses_control_points(Tool tool) {
    return tool >= Tool::polygon;
}

}  // namespace

void DrawTool::update(const MouseState& mouse) {
    if (tool_ != state_.tool || element_template_ != state_.element_template) finish_or_cancel();
    tool_ = state_.tool;
    element_template_ = state_.element_template;
    pointer_ = mouse.hovered || mouse.held ? std::optional(state_.snapped(mouse.position)) : std::nullopt;
    if (mouse.pressed) pressed_at_ = mouse.position;
    if (state_.is_shape_tool() && !state_.element_template->is_drawn()) {
        if (mouse.pressed) add_element(level::Node::object({{"at", level::Node::of(*pointer_)}}));
    } else if (tool_ == Tool::part) {
        if (mouse.pressed) add_part(*pointer_);
    } else if (tool_ == Tool::play_from) {
        if (!mouse.pressed) return;
        state_.choose(Tool::select);
        play_from(state_, mouse.position);
    } else if (tool_ == Tool::fill) {
        update_fill(mouse);
    } else if (uses_control_points(tool_)) {
        update_control_points(mouse);
    } else if (mouse.pressed) {
        control_points_ = {{*pointer_}};
    } else if (mouse.released && is_active()) {
        end_drag(mouse);
        cancel();
    }
}

// Only the height snaps, as a step sideways could land in a wall.
void DrawTool::update_fill(const MouseState& mouse) {
    const level::Level* const level = state_.preview.valid_part();
    const std::optional<Vec2> point =
        pointer_ && level != nullptr ? std::optional(Vec2(mouse.position.x, pointer_->y)) : std::nullopt;
    if (std::exchange(filled_from_, point) != point || mouse.pressed)
        fill_ = point ? document::fill_shape_at(*level, *point) : std::nullopt;
    if (!mouse.pressed) return;
    if (!fill_) return state_.set_message("There is nothing to fill there. Click inside a bowl.", true);
    const std::optional<document::ElementRef> old = pool_in_fill();
    if (!old) return add_element(*fill_);
    level::Node& pool = *old->find_in(state_.edit());
    for (const std::string_view key : level::shape_keys) pool.erase(key);
    pool.erase("width");
    pool.set("path", (*fill_)["path"]);
    state_.selection = {*old};
}

// A second fill of one bowl changes its height.
std::optional<document::ElementRef> DrawTool::pool_in_fill() const {
    const geometry::Outline fill = level::outline_in(*fill_, 0.002);
    for (const document::PickShape& shape : state_.preview.pick_shapes()) {
        if (shape.ref.list != "pools" || state_.element_template->list != "pools" ||
            state_.is_locked(shape.ref) ||
            (*shape.ref.find_in(state_.root()))["liquid"].as_text() != state_.liquid)
            continue;
        const double smaller = std::min(geometry::area_of(fill), geometry::area_of(shape.outline));
        if (geometry::area_of(geometry::intersect(fill, shape.outline)) > 0.8 * smaller) return shape.ref;
    }
    return std::nullopt;
}

void DrawTool::add_part(DVec2 at) {
    const level::Node& contents = state_.part.contents;
    const bool adds_air = contents["air"].as_flag() && !state_.root()["air"].as_flag();
    if (adds_air && state_.root().find("flood") != nullptr)
        return state_.set_message("This needs air, which a flooded level cannot have.", true);
    state_.selection = document::paste(state_.edit(), contents, at);
    state_.choose(Tool::select);
    if (!adds_air) return;
    state_.sync_group();
    state_.document_file.document().edit().set("air", level::Node::flag(true));
    state_.set_message("The level now has air, which this part needs.");
}

void DrawTool::update_control_points(const MouseState& mouse) {
    const auto is_at = [&](const document::ControlPoint& control_point) {
        return control_point.at == *pointer_ ||
               glm::distance(Vec2(control_point.at), mouse.position) < mouse.pick_radius;
    };
    if (mouse.pressed && control_points_.size() > 2 && is_at(control_points_.front())) return finish(true);
    if (mouse.pressed && is_active() && is_at(control_points_.back())) return finish();
    if (mouse.pressed)
        control_points_.push_back({*pointer_, mouse.shift ? std::optional(DVec2(0)) : std::nullopt});
    if (!mouse.dragged || !is_active()) return;
    if (tool_ == Tool::curve && mouse.held)
        control_points_.back().tangent = rounded(DVec2(mouse.position - pressed_at_), 2);
    // A single drag draws a complete line of two points.
    if (tool_ == Tool::line && mouse.released && control_points_.size() == 1) {
        control_points_.push_back({state_.snapped(mouse.position)});
        finish();
    }
}

void DrawTool::end_drag(const MouseState& mouse) {
    if (!mouse.dragged) return state_.set_message("Hold the button down, and drag.", true);
    if (tool_ == Tool::wire) return add_wire(mouse);
    if (tool_ == Tool::rope) return add_rope(mouse);
    control_points_.push_back({state_.snapped(mouse.position)});
    finish();
}

void DrawTool::finish_or_cancel() {
    if (control_points_.size() > 1) finish();
    cancel();
}

void DrawTool::finish(bool closed) {
    const std::optional<level::Node> shape = make_shape(control_points_, closed);
    cancel();
    if (shape) return add_element(*shape);
    state_.set_message("That has no area, so nothing was drawn. For a thin shape, draw a line.", true);
}

std::optional<level::Node> DrawTool::make_shape(std::span<const document::ControlPoint> control_points,
                                                bool closed) const {
    if (control_points.size() < 2 || tool_ < Tool::rect) return std::nullopt;
    const DVec2 first = control_points.front().at;
    const DVec2 last = control_points.back().at;
    if (tool_ == Tool::rect)
        return first.x == last.x || first.y == last.y
                   ? std::nullopt
                   : std::optional(level::Node::object({{"rect", level::rect_between(first, last)}}));
    if (control_points.size() == 2 && first == last) return std::nullopt;
    if (tool_ == Tool::circle)
        return level::Node::object(
            {{"circle", level::Node::numbers({first.x, first.y, rounded(glm::distance(first, last), 3)})}});

    level::Node points = level::Node::list();
    for (const document::ControlPoint& control_point : control_points)
        points.children.push_back(level::Node::of(control_point.at));
    if (tool_ == Tool::polygon)
        return control_points.size() < 3 ? std::nullopt
                                         : std::optional(level::Node::object({{"polygon", points}}));
    if (closed) points.children.push_back(level::Node::of(first));
    if (tool_ == Tool::line)
        return level::Node::object({{"line", points}, {"width", level::Node::of(state_.line_width)}});

    const std::string data = geometry::format_path(document::curve_through(control_points, closed), 2);
    if (!closed && element_template_->is_solid())
        return level::Node::object(
            {{"path", level::Node::of(data)}, {"width", level::Node::of(state_.line_width)}});
    return level::Node::object({{"path", level::Node::of(closed ? data : data + " Z")}});
}

void DrawTool::add_element(const level::Node& shape) {
    const level::Medium medium = level::element_def(element_template_->list).medium;
    const bool is_flooded = state_.root().find("flood") != nullptr;
    if (medium == level::Medium::flood && !is_flooded)
        return state_.set_message(
            R"(This needs a flooded level. Select nothing, and add "flood" at the right.)", true);
    if (medium == level::Medium::particles && is_flooded)
        return state_.set_message("A flooded level cannot have this.", true);
    const std::vector<std::string> liquids = document::ids_in(state_.root(), "liquids");
    if (std::find(liquids.begin(), liquids.end(), state_.liquid) == liquids.end())
        state_.liquid = liquids.front();
    state_.selection = {document::place(state_.edit(), *element_template_, shape, state_.liquid)};
    state_.message = {};
    state_.share_selected_goals();
}

void DrawTool::add_wire(const MouseState& mouse) {
    const std::vector<document::PickShape>& shapes = state_.preview.pick_shapes();
    for (const document::ElementRef& from : document::elements_at(shapes, pressed_at_, mouse.pick_radius)) {
        for (const document::ElementRef& to :
             document::elements_at(shapes, mouse.position, mouse.pick_radius)) {
            if (!document::toggle_wire(state_.edit(), from, to)) continue;
            state_.selection = {to};
            return state_.set_message("");
        }
    }
    state_.set_message(
        "A wire goes from a signal to a machine or a signal of logic, or from a goal to the next.", true);
}

void DrawTool::add_rope(const MouseState& mouse) {
    const auto end_at = [&](Vec2 point) {
        level::Node at = level::Node::of(state_.snapped(point));
        for (const document::ElementRef& ref :
             document::elements_at(state_.preview.pick_shapes(), point, mouse.pick_radius)) {
            if (ref.list == "bodies")
                return level::Node::object(
                    {{"body", (*ref.find_in(state_.root()))["id"].without_trivia()}, {"at", at}});
        }
        return at;
    };
    const level::Node rope =
        level::Node::object({{"from", end_at(pressed_at_)}, {"to", end_at(mouse.position)}});
    if (rope["from"]["body"].as_text() == rope["to"]["body"].as_text())
        return state_.set_message("A rope joins a body to another, or to a point of the board.", true);
    state_.selection = {document::add_element(state_.edit(), "ropes", rope)};
}

void DrawTool::draw() const {
    const Overlay overlay(state_.camera);
    if (tool_ == Tool::fill && fill_ && state_.element_template->is_drawn())
        overlay.outline(level::outline_in(*fill_, 0.002), render::palette::mint, 2);
    if (tool_ == Tool::part && pointer_) {
        for (const document::PickShape& shape : document::pick_shapes_in(state_.part.contents))
            overlay.outline(geometry::transformed(shape.outline, {*pointer_}), render::palette::mint, 2);
    }
    std::vector<document::ControlPoint> control_points = control_points_;
    const bool dragging_tangent = tool_ == Tool::curve && ImGui::IsMouseDown(0);
    if (pointer_ && is_active() && !dragging_tangent) control_points.push_back({*pointer_});
    if (const std::optional<level::Node> shape = make_shape(control_points, false)) {
        overlay.outline(level::outline_in(*shape, 0.002), render::palette::mint, 2);
    } else if (control_points.size() == 2) {
        overlay.line(control_points[0].at, control_points[1].at, render::palette::mint, 2);
    }
    for (const document::ControlPoint& control_point : control_points_) {
        if (control_point.tangent)
            overlay.line(control_point.at - *control_point.tangent, control_point.at + *control_point.tangent,
                         render::palette::mist);
        overlay.dot(control_point.at, 0.25f, render::palette::mint);
    }
    if (pointer_ && state_.is_shape_tool()) overlay.ring(*pointer_, 0.3f, render::palette::mint);
}

std::string_view DrawTool::hint() const {
    if (state_.is_shape_tool() && !state_.element_template->is_drawn()) return "Click where it is to go.";
    switch (tool_) {
        case Tool::wire:
            return "Drag from a signal to what it is to work. The same again takes the wire away.";
        case Tool::rope: return "Drag from a body to another, or to a point of the board.";
        case Tool::part: return state_.part.help;
        case Tool::play_from: return "Click where play is to start.";
        case Tool::fill: return "Click in a bowl, at the height to fill it to.";
        case Tool::rect: return "Drag from corner to corner.";
        case Tool::circle: return "Drag out from the middle.";
        case Tool::curve:
            return "Click points on the curve; drag to aim it, or Shift for a corner. Enter ends it, and its "
                   "first point closes it.";
        default:
            return "Click each point. Enter or a double click ends it, and Backspace takes a point back.";
    }
}

}  // namespace slosh::editor
