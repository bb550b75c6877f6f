#include "app/ui/pointer_router.h"

#include <utility>

namespace slosh::app {
namespace {

// How strong a pointer's claim is to steer or paint, from the weakest.
enum class Claim : std::uint8_t { none, holder_resting, new_press, dragging, holder_dragging };

}  // namespace

void PointerRouter::update(std::span<const Pointer> pointers, const PlaceTest& is_on_widget,
                           const PlaceTest& is_for_hand) {
    const std::vector<Pointer> had_hand = std::exchange(for_hand_, {});
    const Pointer& mouse = pointers.front();
    on_widgets_ = mouse.down || mouse.released ? Pointer() : mouse;
    std::vector<const Pointer*> candidates;
    for (const Pointer& pointer : pointers) {
        const auto is_still_down = [&](const Pointer& each) { return each.id == pointer.id && each.down; };
        const bool has_hand = pointer.pressed ? assign_job(pointer, is_on_widget, is_for_hand)
                                              : std::any_of(had_hand.begin(), had_hand.end(), is_still_down);
        if (!pointer.down && !pointer.released) continue;
        if (has_hand) for_hand_.push_back(pointer);
        if (widget_id_ == pointer.id) on_widgets_ = pointer;
        if (std::count(background_ids_.begin(), background_ids_.end(), pointer.id) > 0)
            candidates.push_back(&pointer);
    }
    if (!on_widgets_.down) widget_id_.reset();
    background_ids_.clear();
    for (const Pointer* const pointer : candidates) {
        if (pointer->down) background_ids_.push_back(pointer->id);
    }
    update_pinch(candidates);
    update_background(candidates);
}

// Returns whether a pointer that has just been pressed goes to the hand.
bool PointerRouter::assign_job(const Pointer& pointer, const PlaceTest& is_on_widget,
                               const PlaceTest& is_for_hand) {
    std::erase(background_ids_, pointer.id);
    if (widget_id_ == pointer.id) widget_id_.reset();
    if (!pointer.second_tap && is_on_widget(pointer.press_position)) {
        widget_id_ = pointer.id;
        return false;
    }
    if (!pointer.second_tap && is_for_hand && is_for_hand(pointer.press_position)) return true;
    background_ids_.push_back(pointer.id);
    return false;
}

void PointerRouter::update_background(std::span<const Pointer* const> candidates) {
    const auto holds_job = [&](const Pointer& pointer) {
        return on_background_.down && on_background_.id == pointer.id;
    };
    const auto claim = [&](const Pointer& pointer) {
        if (pointer.dragged) return holds_job(pointer) ? Claim::holder_dragging : Claim::dragging;
        if (pointer.pressed && !pointer.second_tap) return Claim::new_press;
        return holds_job(pointer) ? Claim::holder_resting : Claim::none;
    };
    const auto best =
        std::max_element(candidates.begin(), candidates.end(),
                         [&](const Pointer* a, const Pointer* b) { return claim(*a) < claim(*b); });
    // One frame with no pointer keeps the strokes of two fingers apart, unless the second is newly pressed.
    if (best == candidates.end() || claim(**best) == Claim::none ||
        (on_background_.down && !holds_job(**best) && !(*best)->pressed)) {
        on_background_ = {};
    } else {
        // A finger that has slid while it had no job starts from where it is now.
        const Pointer& pointer = **best;
        const Vec2 start = holds_job(pointer) && !pointer.pressed ? on_background_.press_position
                           : was_passed_over_                     ? pointer.position
                                                                  : pointer.press_position;
        on_background_ = pointer;
        on_background_.press_position = start;
    }
    was_passed_over_ = std::any_of(candidates.begin(), candidates.end(), [&](const Pointer* each) {
        return each->down && each->dragged && !holds_job(*each);
    });
}

void PointerRouter::update_pinch(std::span<const Pointer* const> candidates) {
    constexpr float min_separation = 20;  // In points.
    const bool begins = candidates.size() == 2 && candidates[1]->pressed && !candidates[0]->dragged;
    pinch_ = begins || (pinch_ && !candidates.empty()) ? std::optional(Pinch()) : std::nullopt;
    if (!pinch_ || candidates.size() != 2) return;
    const Pointer& a = *candidates[0];
    const Pointer& b = *candidates[1];
    const Vec2 separation = a.position - b.position;
    pinch_ = {(a.step() + b.step()) / 2.0f,
              std::max(glm::length(separation), min_separation) /
                  std::max(glm::length(separation - a.step() + b.step()), min_separation)};
}

}  // namespace slosh::app
