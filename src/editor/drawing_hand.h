#pragma once

#include "mouse.h"
#include "slosh/draft/pen.h"
#include "workbench.h"

namespace slosh {

/// Makes new things with the mouse: shapes, things at a point, wires and ropes.
class DrawingHand {
public:
    explicit DrawingHand(Workbench& bench) : bench_(bench) {}

    void follow(const Mouse& mouse);
    void draw() const;
    std::string_view advice() const;

    bool is_at_work() const { return !knots_.empty(); }
    void finish(bool closed = false);
    void wind_up();  ///< Keeps what there is of a shape.
    void take_back() { knots_.pop_back(); }
    void drop() { knots_.clear(); }

private:
    void follow_knots(const Mouse& mouse);
    void end_drag(const Mouse& mouse);
    void put(const Node& form);
    void put_wire(const Mouse& mouse);
    void put_rope(const Mouse& mouse);

    /// Of these points, with the present tool. None if they are too few.
    std::optional<Node> form_of(std::span<const Knot> knots, bool closed) const;

    Workbench& bench_;
    Tool tool_ = Tool::select;  ///< These two are what the knots were begun with.
    const Stencil* stencil_ = nullptr;
    std::vector<Knot> knots_;
    Vec2 pressed_at_{0};
    std::optional<DVec2> pointer_;
};

}  // namespace slosh
