#include "ui.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace slosh {
namespace {

constexpr float drag_slack = 12;  // A press that moves fewer points than this is still a click.
constexpr float notch = 90;
constexpr float scroll_seconds = 0.07f;
constexpr float fling_seconds = 0.25f;

}  // namespace

void Ui::focus(std::size_t index) {
    focus_ = index;
    reveals_focus_ = true;
}

void Ui::begin(const Actions& actions, double seconds) {
    pointer_ = actions.pointer;
    confirmed_ = actions.command == Command::confirm;
    nudge_ = 0;
    moved_ = clicked_ = false;
    const bool points = actions.device == Device::mouse || actions.device == Device::touch;
    by_pointer_ = actions.steps.empty() && (points || pointer_.moved || (by_pointer_ && !confirmed_));
    hovers_ = by_pointer_ && actions.device != Device::touch;

    follow_pointer(seconds);
    for (const glm::ivec2 way : actions.steps) take_step(way);
    const bool first_sight = reveals_focus_ && !moved_;
    if (reveals_focus_ && focus_ < last_places_.size()) {
        reveals_focus_ = false;
        // The margin leaves room for a heading above the widget, and shows a little of what is below it.
        const Box box = last_places_[focus_].box.grown(
            std::clamp((view_.size().y - last_places_[focus_].box.size().y) / 2, 0.0f, 60.0f));
        wanted_scroll_ =
            std::min(std::max(wanted_scroll_, box.high.y - view_.high.y), box.low.y - view_.low.y);
    }
    wanted_scroll_ = std::clamp(wanted_scroll_ + notch * actions.wheel, 0.0f, most_scroll_);
    const float share =
        drags_list_ || first_sight ? 1 : 1 - std::exp(-static_cast<float>(seconds) / scroll_seconds);
    scroll_ = glm::mix(scroll_, wanted_scroll_, share);
}

bool Ui::is_under(Vec2 point, const Place& place) const {
    return place.listed ? view_.contains(point) && place.box.contains(point + Vec2(0, scroll_))
                        : place.box.contains(point);
}

void Ui::follow_pointer(double seconds) {
    const auto found = std::find_if(last_places_.begin(), last_places_.end(), [&](const Place& place) {
        return is_under(pointer_.pressed ? pointer_.from : pointer_.at, place);
    });
    const auto under =
        found == last_places_.end() ? std::nullopt : std::optional<std::size_t>(found - last_places_.begin());
    if (under && pointer_.moved && !drags_list_ && found->kind != Kind::pointed) focus_ = *under;
    if (pointer_.pressed) {
        pressed_ = under;
        press_is_free_ = !under;
        scroll_at_press_ =
            view_.contains(pointer_.at) && most_scroll_ > 0 ? std::optional(scroll_) : std::nullopt;
        drags_list_ = false;
    }
    if (pointer_.down && scroll_at_press_ &&
        (drags_list_ || std::abs(pointer_.at.y - pointer_.from.y) > drag_slack)) {
        drags_list_ = true;
        pressed_.reset();
        wanted_scroll_ = *scroll_at_press_ + pointer_.from.y - pointer_.at.y;
        fling_ = glm::mix(fling_, (wanted_scroll_ - scroll_) / std::max(static_cast<float>(seconds), 0.004f),
                          0.4f);
    } else if (std::exchange(drags_list_, false)) {
        wanted_scroll_ += std::exchange(fling_, 0.0f) * fling_seconds;
    }
}

// Returns the nearest widget in this direction. For a sideways step, it must be in the same row.
std::optional<std::size_t> Ui::next_from(const Box& from, glm::ivec2 way) const {
    std::optional<std::size_t> best;
    float least = 0;
    for (std::size_t i = 0; i < last_places_.size(); ++i) {
        const Box& box = last_places_[i].box;
        const Vec2 offset = box.centre() - from.centre();
        const Vec2 gap = glm::abs(offset) - (box.size() + from.size()) / 2.0f;
        const int axis = way.x != 0 ? 0 : 1;
        if (last_places_[i].kind == Kind::pointed || glm::dot(offset, Vec2(way)) <= 0 || gap[axis] < -1 ||
            (axis == 0 && gap.y >= 0))
            continue;
        const float cost = gap[axis] + 0.01f * std::abs(offset[1 - axis]) + 1e-4f * static_cast<float>(i);
        if (!best || cost < least) {
            best = i;
            least = cost;
        }
    }
    return best;
}

void Ui::take_step(glm::ivec2 way) {
    if (focus_ >= last_places_.size() || last_places_[focus_].kind == Kind::pointed) return;
    if (last_places_[focus_].kind == Kind::dial && way.x != 0) {
        nudge_ += way.x;
        return;
    }
    const Box from = last_places_[focus_].box;
    std::optional<std::size_t> next = next_from(from, way);
    // In a list, the focus continues from the end of one row to the start of the next.
    if (const std::size_t beside = focus_ + way.x; !next && way.x != 0 && last_places_[focus_].listed &&
                                                   beside < last_places_.size() &&
                                                   last_places_[beside].listed)
        next = beside;
    if (!next && most_scroll_ > 0) wanted_scroll_ += notch * static_cast<float>(way.y);
    // In a menu that does not scroll, the focus wraps around.
    if (const Vec2 far = Vec2(0, -2000 * way.y); !next && most_scroll_ == 0)
        next = next_from({from.low + far, from.high + far}, way);
    if (!next || *next == focus_) return;
    focus(*next);
    moved_ = true;
}

Spot Ui::spot(const Box& box, Kind kind) {
    const std::size_t index = places_.size();
    const Vec2 scrolled(0, in_list_ ? scroll_ : 0);
    const bool under = is_under(
        pointer_.at, places_.emplace_back(Place{{box.low + scrolled, box.high + scrolled}, kind, in_list_}));
    const bool has_focus = kind != Kind::pointed && index == focus_;
    Spot spot;
    spot.focused = has_focus && !by_pointer_;
    spot.held = pressed_ == index && pointer_.down;
    spot.lit = spot.focused || spot.held || (hovers_ && under && !pointer_.down);
    spot.clicked = (has_focus && confirmed_) || (pressed_ == index && pointer_.released && under);
    spot.nudge = has_focus ? nudge_ : 0;
    clicked_ = clicked_ || spot.clicked || spot.nudge != 0;
    return spot;
}

float Ui::begin_list(const Box& view, float height) {
    in_list_ = true;
    view_ = view;
    most_scroll_ = std::max(0.0f, height - view.size().y);
    scroll_ = std::min(scroll_, most_scroll_);
    return view.low.y - scroll_;
}

void Ui::end() {
    std::swap(places_, last_places_);
    places_.clear();
    if (!last_places_.empty()) focus_ = std::min(focus_, last_places_.size() - 1);
    if (!pointer_.down) pressed_.reset();
}

}  // namespace slosh
