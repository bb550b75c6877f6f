#include "drawing_hand.h"

#include "overlay.h"
#include "slosh/draft/wires.h"
#include "slosh/geometry/path_data.h"
#include "slosh/level/figure.h"

#include <algorithm>

namespace slosh {
namespace {

bool takes_knots(Tool tool) {
    return tool >= Tool::polygon;
}

}  // namespace

void DrawingHand::follow(const Mouse& mouse) {
    if (tool_ != bench_.tool || stencil_ != bench_.stencil) wind_up();
    tool_ = bench_.tool;
    stencil_ = bench_.stencil;
    pointer_ = mouse.over || mouse.held ? std::optional(bench_.snapped(mouse.at)) : std::nullopt;
    if (mouse.pressed) pressed_at_ = mouse.at;
    if (bench_.draws() && !bench_.stencil->is_drawn()) {
        if (mouse.pressed) put(Node::object({{"at", Node::of(*pointer_)}}));
    } else if (takes_knots(tool_)) {
        follow_knots(mouse);
    } else if (mouse.pressed) {
        knots_ = {{*pointer_}};
    } else if (mouse.released && is_at_work()) {
        end_drag(mouse);
        drop();
    }
}

void DrawingHand::follow_knots(const Mouse& mouse) {
    const auto is_at = [&](const Knot& knot) {
        return knot.at == *pointer_ || glm::distance(Vec2(knot.at), mouse.at) < mouse.reach;
    };
    if (mouse.pressed && knots_.size() > 2 && is_at(knots_.front())) return finish(true);
    if (mouse.pressed && is_at_work() && is_at(knots_.back())) return finish();
    if (mouse.pressed) knots_.push_back({*pointer_, mouse.shift ? std::optional(DVec2(0)) : std::nullopt});
    if (!mouse.dragged || !is_at_work()) return;
    if (tool_ == Tool::curve && mouse.held) knots_.back().pull = rounded(DVec2(mouse.at - pressed_at_), 2);
    // A single drag draws a complete line of two points.
    if (tool_ == Tool::line && mouse.released && knots_.size() == 1) {
        knots_.push_back({bench_.snapped(mouse.at)});
        finish();
    }
}

void DrawingHand::end_drag(const Mouse& mouse) {
    if (!mouse.dragged) return bench_.say("Hold the button down, and drag.", true);
    if (tool_ == Tool::wire) return put_wire(mouse);
    if (tool_ == Tool::rope) return put_rope(mouse);
    knots_.push_back({bench_.snapped(mouse.at)});
    finish();
}

void DrawingHand::wind_up() {
    if (knots_.size() > 1) finish();
    drop();
}

void DrawingHand::finish(bool closed) {
    const std::optional<Node> form = form_of(knots_, closed);
    drop();
    if (form) return put(*form);
    bench_.say("That has no area, so nothing was drawn. For a thin shape, draw a line.", true);
}

std::optional<Node> DrawingHand::form_of(std::span<const Knot> knots, bool closed) const {
    if (knots.size() < 2 || tool_ < Tool::rect) return std::nullopt;
    const DVec2 first = knots.front().at;
    const DVec2 last = knots.back().at;
    if (tool_ == Tool::rect)
        return first.x == last.x || first.y == last.y
                   ? std::nullopt
                   : std::optional(Node::object({{"rect", rect_between(first, last)}}));
    if (knots.size() == 2 && first == last) return std::nullopt;
    if (tool_ == Tool::circle)
        return Node::object(
            {{"circle", Node::numbers({first.x, first.y, rounded(glm::distance(first, last), 3)})}});

    Node points = Node::list();
    for (const Knot& knot : knots) points.children.push_back(Node::of(knot.at));
    if (tool_ == Tool::polygon)
        return knots.size() < 3 ? std::nullopt : std::optional(Node::object({{"polygon", points}}));
    if (closed) points.children.push_back(Node::of(first));
    if (tool_ == Tool::line) return Node::object({{"line", points}, {"width", Node::of(bench_.width)}});

    const std::string data = path_data_of(curve_through(knots, closed), 2);
    if (!closed && stencil_->is_solid())
        return Node::object({{"path", Node::of(data)}, {"width", Node::of(bench_.width)}});
    return Node::object({{"path", Node::of(closed ? data : data + " Z")}});
}

void DrawingHand::put(const Node& form) {
    if (stencil_->list == "jets" && bench_.root().find("flood") == nullptr)
        return bench_.say(R"(A jet needs a flooded level. Select nothing, and add "flood" at the right.)",
                          true);
    const std::vector<std::string> liquids = names_in(bench_.root(), "liquids");
    if (std::find(liquids.begin(), liquids.end(), bench_.liquid) == liquids.end())
        bench_.liquid = liquids.front();
    bench_.picks = {stamp(bench_.edit(), *stencil_, form, bench_.liquid)};
    bench_.message = {};
}

void DrawingHand::put_wire(const Mouse& mouse) {
    const std::vector<Likeness>& all = bench_.preview.likenesses();
    for (const Pick& from : things_at(all, pressed_at_, mouse.reach)) {
        for (const Pick& to : things_at(all, mouse.at, mouse.reach)) {
            if (!wire(bench_.edit(), from, to)) continue;
            bench_.picks = {to};
            return bench_.say("");
        }
    }
    bench_.say("A wire goes from a signal to a body, a tap, a zone or a signal of logic.", true);
}

void DrawingHand::put_rope(const Mouse& mouse) {
    const auto end_at = [&](Vec2 point) {
        Node at = Node::of(bench_.snapped(point));
        for (const Pick& pick : things_at(bench_.preview.likenesses(), point, mouse.reach)) {
            if (pick.list == "bodies")
                return Node::object({{"body", (*pick.in(bench_.root()))["id"].bare()}, {"at", at}});
        }
        return at;
    };
    const Node rope = Node::object({{"from", end_at(pressed_at_)}, {"to", end_at(mouse.at)}});
    if (rope["from"]["body"].as_text() == rope["to"]["body"].as_text())
        return bench_.say("A rope joins a body to another, or to a point of the board.", true);
    bench_.picks = {add(bench_.edit(), "ropes", rope)};
}

void DrawingHand::draw() const {
    const Overlay overlay(bench_.vantage);
    std::vector<Knot> knots = knots_;
    const bool pulling = tool_ == Tool::curve && ImGui::IsMouseDown(0);
    if (pointer_ && is_at_work() && !pulling) knots.push_back({*pointer_});
    if (const std::optional<Node> form = form_of(knots, false)) {
        overlay.outline(outline_in(*form, 0.002), palette::mint, 2);
    } else if (knots.size() == 2) {
        overlay.line(knots[0].at, knots[1].at, palette::mint, 2);
    }
    for (const Knot& knot : knots_) {
        if (knot.pull) overlay.line(knot.at - *knot.pull, knot.at + *knot.pull, palette::mist);
        overlay.dot(knot.at, 0.25f, palette::mint);
    }
    if (pointer_ && bench_.draws()) overlay.ring(*pointer_, 0.3f, palette::mint);
}

std::string_view DrawingHand::advice() const {
    if (bench_.draws() && !bench_.stencil->is_drawn()) return "Click where it is to go.";
    switch (tool_) {
        case Tool::wire:
            return "Drag from a signal to what it is to work. The same again takes the wire away.";
        case Tool::rope: return "Drag from a body to another, or to a point of the board.";
        case Tool::rect: return "Drag from corner to corner.";
        case Tool::circle: return "Drag out from the middle.";
        case Tool::curve:
            return "Click points on the curve; drag to aim it, or Shift for a corner. Enter ends it, and its "
                   "first point closes it.";
        default:
            return "Click each point. Enter or a double click ends it, and Backspace takes a point back.";
    }
}

}  // namespace slosh
