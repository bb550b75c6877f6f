#pragma once

#include "actions.h"

namespace slosh {

/// What the player is doing to one place on the screen.
struct Spot {
    bool focused = false;  ///< Keys and pads would press it.
    bool lit = false;      ///< That, or the pointer is on it.
    bool held = false;
    bool clicked = false;
    int nudge = 0;  ///< Steps to the right.
};

/// The focus, the clicks and the scrolling of one screen. Each frame names its spots again, in the same
/// order, and they are known by their place in it. Keys and pads move between the places that they had a
/// frame ago.
class Ui {
public:
    enum class Kind : std::uint8_t {
        button,
        dial,    ///< Left and right turn it, and do not leave it.
        pointed  ///< It is for the pointer alone, where keys have other work.
    };

    void begin(const Actions& actions, double seconds);
    Spot spot(const Box& box, Kind kind = Kind::button);
    void end();

    /// The spots up to `end_list` lie in `view`, on a page of this height. Returns where its top is now.
    float begin_list(const Box& view, float height);
    void end_list() { in_list_ = false; }

    void focus(std::size_t index);
    std::size_t focused() const { return focus_; }

    /// Whether the pointer went down on a spot, or before this screen showed.
    bool owns_pointer() const { return !press_is_free_; }
    const Pointer& pointer() const { return pointer_; }

    // In this frame.
    bool has_moved() const { return moved_; }
    bool was_clicked() const { return clicked_; }

private:
    struct Place {
        Box box;  ///< As if nothing were scrolled.
        Kind kind;
        bool listed;
    };

    bool is_under(Vec2 point, const Place& place) const;
    void follow_pointer(double seconds);
    void take_step(glm::ivec2 way);
    std::optional<std::size_t> next_from(const Box& from, glm::ivec2 way) const;

    std::vector<Place> places_;
    std::vector<Place> last_places_;
    std::size_t focus_ = 0;
    std::optional<std::size_t> pressed_;
    bool press_is_free_ = false;

    Pointer pointer_;
    bool by_pointer_ = false;  ///< Whether it has done more lately than keys or a pad.
    bool hovers_ = false;
    bool confirmed_ = false;
    int nudge_ = 0;
    bool moved_ = false;
    bool clicked_ = false;

    bool in_list_ = false;
    Box view_;
    float scroll_ = 0;
    float wanted_scroll_ = 0;
    float most_scroll_ = 0;
    bool reveals_focus_ = false;
    std::optional<float> scroll_at_press_;
    bool drags_list_ = false;
    float fling_ = 0;  ///< Points a second.
};

}  // namespace slosh
