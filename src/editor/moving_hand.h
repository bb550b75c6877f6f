#pragma once

#include "mouse.h"
#include "slosh/draft/handles.h"
#include "workbench.h"

namespace slosh {

/// The tool that selects, moves, rotates and reshapes elements with the mouse.
class MovingHand {
public:
    explicit MovingHand(Workbench& bench) : bench_(bench) {}

    void follow(const Mouse& mouse);
    void draw() const;
    std::string advice() const;

    bool is_at_work() const { return deed_ != Deed::none; }
    void drop();

private:
    enum class Deed : std::uint8_t { none, box, move, turn, reshape, resize };

    /// What a drag from the current mouse position would act on.
    struct Hold {
        Deed deed = Deed::box;
        std::size_t handle = 0;
        Picks things{};
    };

    std::vector<Handle> handles_on(Node& thing) const;
    std::optional<Node> only_thing() const;
    std::optional<Vec2> turning_knob() const;
    Hold hold_at(const Mouse& mouse) const;

    void press(const Mouse& mouse);
    void drag(const Mouse& mouse);
    void release(const Mouse& mouse);

    Workbench& bench_;
    Deed deed_ = Deed::none;
    Hold hold_;
    Box swept_;
    Vec2 pressed_at_{0};
    DVec2 pivot_{0};
    bool was_picked_ = false;
    std::vector<Node> before_;  ///< Each drag step starts from these, so rounding errors do not add up.
    std::string amount_;
};

}  // namespace slosh
