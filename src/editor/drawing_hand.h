#pragma once

#include "mouse.h"
#include "slosh/draft/pen.h"
#include "workbench.h"

namespace slosh {

/// The tool that creates elements with the mouse: shapes, elements at a point, wires and ropes.
class DrawingHand {
public:
    explicit DrawingHand(Workbench& bench) : bench_(bench) {}

    void follow(const Mouse& mouse);
    void draw() const;
    std::string_view advice() const;

    bool is_at_work() const { return !knots_.empty(); }
    void finish(bool closed = false);
    void wind_up();  ///< Finishes the shape if it has enough points, or else cancels it.
    void take_back() { knots_.pop_back(); }
    void drop() { knots_.clear(); }

private:
    void follow_knots(const Mouse& mouse);
    void end_drag(const Mouse& mouse);
    void put(const Node& form);
    void put_wire(const Mouse& mouse);
    void put_rope(const Mouse& mouse);

    /// Returns the JSON of the shape that the current tool makes from these points, or nothing if they are
    /// too few to make one.
    std::optional<Node> form_of(std::span<const Knot> knots, bool closed) const;

    Workbench& bench_;
    Tool tool_ = Tool::select;  ///< The tool with which the current shape was begun.
    /// The template with which the current shape was begun.
    const Stencil* stencil_ = nullptr;
    std::vector<Knot> knots_;
    Vec2 pressed_at_{0};
    std::optional<DVec2> pointer_;
};

}  // namespace slosh
