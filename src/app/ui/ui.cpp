#include "app/ui/ui.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh::app {
namespace {

constexpr float scroll_per_notch = 90;
constexpr float scroll_seconds = 0.07f;
constexpr float fling_seconds = 0.25f;

}  // namespace

void Ui::focus(std::size_t index) {
    focus_ = index;
    scroll_to_focus_ = true;
}

void Ui::begin(const Actions& actions, double seconds, const PointerRouter::PlaceTest& is_for_hand) {
    router_.update(
        actions.pointers, [&](Vec2 point) { return widget_at(point) || scrolls_at(point); }, is_for_hand);
    confirmed_ = actions.command == Command::confirm;
    adjustment_ = 0;
    moved_ = clicked_ = false;
    const bool uses_pointer = actions.device == Device::mouse || actions.device == Device::touch;
    by_pointer_ =
        actions.menu_steps.empty() && (uses_pointer || pointer().moved() || (by_pointer_ && !confirmed_));
    hovers_ = by_pointer_ && actions.device != Device::touch;

    update_pointer(seconds);
    for (const glm::ivec2 step : actions.menu_steps) move_focus(step);
    const bool snap_scroll = scroll_to_focus_ && !moved_;
    if (scroll_to_focus_ && focus_ < last_widgets_.size()) {
        scroll_to_focus_ = false;
        // The margin leaves room for a heading above the widget, and shows a little of what is below it.
        const Aabb box = last_widgets_[focus_].box.expanded(
            std::clamp((view_.size().y - last_widgets_[focus_].box.size().y) / 2, 0.0f, 60.0f));
        target_scroll_ =
            std::min(std::max(target_scroll_, box.high.y - view_.high.y), box.low.y - view_.low.y);
    }
    target_scroll_ = std::clamp(target_scroll_ + scroll_per_notch * actions.wheel, 0.0f, max_scroll_);
    const float fraction =
        drags_list_ || snap_scroll ? 1 : 1 - std::exp(-static_cast<float>(seconds) / scroll_seconds);
    scroll_ = glm::mix(scroll_, target_scroll_, fraction);
}

bool Ui::is_under(Vec2 point, const WidgetRecord& record) const {
    return record.in_list ? view_.contains(point) && record.box.contains(point + Vec2(0, scroll_))
                          : record.box.contains(point);
}

std::optional<std::size_t> Ui::widget_at(Vec2 point) const {
    for (std::size_t i = 0; i < last_widgets_.size(); ++i) {
        if (is_under(point, last_widgets_[i])) return i;
    }
    return std::nullopt;
}

void Ui::update_pointer(double seconds) {
    const std::optional<std::size_t> under = widget_at(pointer().position);
    if (under && pointer().moved() && !drags_list_ && last_widgets_[*under].kind != Kind::pointer_only)
        focus_ = *under;
    if (pointer().pressed) {
        pressed_ = under;
        scroll_at_press_ = scrolls_at(pointer().position) ? std::optional(scroll_) : std::nullopt;
        drags_list_ = false;
    }
    if (pointer().down && scroll_at_press_ &&
        (drags_list_ ||
         std::abs(pointer().position.y - pointer().press_position.y) > Pointer::drag_threshold)) {
        drags_list_ = true;
        pressed_.reset();
        target_scroll_ = *scroll_at_press_ + pointer().press_position.y - pointer().position.y;
        fling_velocity_ =
            glm::mix(fling_velocity_,
                     (target_scroll_ - scroll_) / std::max(static_cast<float>(seconds), 0.004f), 0.4f);
    } else if (std::exchange(drags_list_, false)) {
        target_scroll_ += std::exchange(fling_velocity_, 0.0f) * fling_seconds;
    }
}

// Returns the nearest widget in this direction. For a sideways step, it must be in the same row.
std::optional<std::size_t> Ui::find_neighbour(const Aabb& from, glm::ivec2 step) const {
    std::optional<std::size_t> best;
    float min_cost = 0;
    for (std::size_t i = 0; i < last_widgets_.size(); ++i) {
        const Aabb& box = last_widgets_[i].box;
        const Vec2 offset = box.centre() - from.centre();
        const Vec2 gap = glm::abs(offset) - (box.size() + from.size()) / 2.0f;
        const int axis = step.x != 0 ? 0 : 1;
        if (last_widgets_[i].kind == Kind::pointer_only || glm::dot(offset, Vec2(step)) <= 0 ||
            gap[axis] < -1 || (axis == 0 && gap.y >= 0))
            continue;
        const float cost = gap[axis] + 0.01f * std::abs(offset[1 - axis]) + 1e-4f * static_cast<float>(i);
        if (!best || cost < min_cost) {
            best = i;
            min_cost = cost;
        }
    }
    return best;
}

void Ui::move_focus(glm::ivec2 step) {
    if (focus_ >= last_widgets_.size() || last_widgets_[focus_].kind == Kind::pointer_only) return;
    if (last_widgets_[focus_].kind == Kind::stepper && step.x != 0) {
        adjustment_ += step.x;
        return;
    }
    const Aabb from = last_widgets_[focus_].box;
    std::optional<std::size_t> next = find_neighbour(from, step);
    // In a list, the focus continues from the end of one row to the start of the next.
    if (const std::size_t beside = focus_ + step.x; !next && step.x != 0 && last_widgets_[focus_].in_list &&
                                                    beside < last_widgets_.size() &&
                                                    last_widgets_[beside].in_list)
        next = beside;
    if (!next && max_scroll_ > 0) target_scroll_ += scroll_per_notch * static_cast<float>(step.y);
    // In a menu that does not scroll, the focus wraps around.
    if (const Vec2 far = Vec2(0, -2000 * step.y); !next && max_scroll_ == 0)
        next = find_neighbour({from.low + far, from.high + far}, step);
    if (!next || *next == focus_) return;
    focus(*next);
    moved_ = true;
}

WidgetState Ui::widget(const Aabb& box, Kind kind) {
    const std::size_t index = widgets_.size();
    const Vec2 scrolled(0, in_list_ ? scroll_ : 0);
    const bool under = is_under(
        pointer().position,
        widgets_.emplace_back(WidgetRecord{{box.low + scrolled, box.high + scrolled}, kind, in_list_}));
    const bool has_focus = kind != Kind::pointer_only && index == focus_;
    WidgetState widget;
    widget.focused = has_focus && !by_pointer_;
    widget.held = pressed_ == index && pointer().down;
    widget.highlighted = widget.focused || widget.held || (hovers_ && under && !pointer().down);
    widget.clicked = (has_focus && confirmed_) || (pressed_ == index && pointer().released && under);
    widget.adjustment = has_focus ? adjustment_ : 0;
    clicked_ = clicked_ || widget.clicked || widget.adjustment != 0;
    return widget;
}

float Ui::begin_list(const Aabb& view, float height) {
    in_list_ = true;
    view_ = view;
    max_scroll_ = std::max(0.0f, height - view.size().y);
    scroll_ = std::min(scroll_, max_scroll_);
    return view.low.y - scroll_;
}

void Ui::end() {
    std::swap(widgets_, last_widgets_);
    widgets_.clear();
    if (!last_widgets_.empty()) focus_ = std::min(focus_, last_widgets_.size() - 1);
    if (!pointer().down) pressed_.reset();
}

}  // namespace slosh::app
