#pragma once

#include "app/ui/pointer_router.h"

namespace slosh::app {

/// What the player is doing to one widget.
struct WidgetState {
    bool focused = false;      ///< The confirm key or button would press it.
    bool highlighted = false;  ///< It is focused or held, or the pointer is over it.
    bool held = false;
    bool clicked = false;
    int adjustment = 0;  ///< The steps by which a stepper changed. Positive is right.
};

/// Handles the focus, the clicks and the scrolling of one screen, in immediate mode. Each frame declares its
/// widgets again in the same order, and a widget is identified by its index. Keys and gamepads navigate by
/// the boxes that the widgets had in the last frame.
class Ui {
public:
    enum class Kind : std::uint8_t {
        button,
        stepper,      ///< Left and right change its value, and do not move the focus.
        pointer_only  ///< Only the pointer can use it, because the keys do something else.
    };

    void begin(const Actions& actions, double seconds, const PointerRouter::PlaceTest& is_for_hand = {});
    WidgetState widget(const Aabb& box, Kind kind = Kind::button);
    void end();

    /// Begins a scrolling list of this height, which is visible within `view`. The widgets up to `end_list`
    /// belong to it. Returns the y of the list's top after scrolling.
    float begin_list(const Aabb& view, float height);
    void end_list() { in_list_ = false; }

    void focus(std::size_t index);
    std::size_t focused() const { return focus_; }

    const Pointer& pointer() const { return router_.on_widgets(); }
    const Pointer& background_pointer() const { return router_.on_background(); }
    std::span<const Pointer> hand_pointers() const { return router_.for_hand(); }
    const std::optional<Pinch>& pinch() const { return router_.pinch(); }

    // These return whether the focus moved, or a widget was clicked, in this frame.
    bool has_moved() const { return moved_; }
    bool was_clicked() const { return clicked_; }

private:
    struct WidgetRecord {
        Aabb box;  ///< The box before scrolling.
        Kind kind;
        bool in_list;
    };

    bool is_under(Vec2 point, const WidgetRecord& record) const;
    std::optional<std::size_t> widget_at(Vec2 point) const;
    bool scrolls_at(Vec2 point) const { return max_scroll_ > 0 && view_.contains(point); }
    void update_pointer(double seconds);
    void move_focus(glm::ivec2 step);
    std::optional<std::size_t> find_neighbour(const Aabb& from, glm::ivec2 step) const;

    std::vector<WidgetRecord> widgets_;
    std::vector<WidgetRecord> last_widgets_;
    std::size_t focus_ = 0;
    std::optional<std::size_t> pressed_;

    PointerRouter router_;
    bool by_pointer_ = false;  ///< The pointer was used more recently than the keys or a gamepad.
    bool hovers_ = false;
    bool confirmed_ = false;
    int adjustment_ = 0;
    bool moved_ = false;
    bool clicked_ = false;

    bool in_list_ = false;
    Aabb view_;
    float scroll_ = 0;
    float target_scroll_ = 0;
    float max_scroll_ = 0;
    bool scroll_to_focus_ = false;
    std::optional<float> scroll_at_press_;
    bool drags_list_ = false;
    float fling_velocity_ = 0;  ///< In points per second.
};

}  // namespace slosh::app
