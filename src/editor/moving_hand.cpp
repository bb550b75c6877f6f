#include "moving_hand.h"

#include "overlay.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr double turning_step = 5;  // In degrees.
constexpr std::size_t most_handles = 3'000;

void draw_handle(const Overlay& overlay, const Handle& handle, bool lit) {
    const Colour colour = lit ? palette::mint
                          : handle.kind == Handle::Kind::point || handle.kind == Handle::Kind::size
                              ? palette::cream
                              : palette::amber;
    if (handle.tether)
        overlay.line(*handle.tether, handle.at, faded(palette::amber, 0.8f),
                     handle.kind == Handle::Kind::arrow ? 2 : 1);
    if (handle.kind == Handle::Kind::size) return overlay.square(handle.at, 0.25f, colour);
    if (handle.kind == Handle::Kind::middle)
        return overlay.dot(handle.at, 0.17f, lit ? palette::mint : palette::water);
    overlay.dot(handle.at, handle.kind == Handle::Kind::bend ? 0.22f : 0.3f, colour);
}

}  // namespace

std::optional<Node> MovingHand::only_thing() const {
    const Node* const thing = bench_.picks.size() == 1 ? bench_.picks.front().in(bench_.root()) : nullptr;
    return thing != nullptr ? std::optional(*thing) : std::nullopt;
}

std::vector<Handle> MovingHand::handles_on(Node& thing) const {
    std::vector<Handle> handles =
        handles_of(thing, is_at_work() ? pivot_ : bench_.pivot(), spacing_of(bench_.root()));
    if (handles.size() > most_handles) handles.clear();
    return handles;
}

std::optional<Vec2> MovingHand::turning_knob() const {
    const Box bounds = bench_.preview.bounds_of(bench_.picks);
    if (bounds.empty()) return std::nullopt;
    return Vec2(bounds.centre().x, bounds.high.y + 2 * em() / bench_.vantage.scale);
}

MovingHand::Hold MovingHand::hold_at(const Mouse& mouse) const {
    Hold hold{Deed::box, 0, things_at(bench_.preview.likenesses(), mouse.at, mouse.reach / 2)};
    if (mouse.shift) return hold;
    if (!hold.things.empty()) hold.deed = Deed::move;
    float nearest = mouse.reach;
    const auto offer = [&](std::optional<Vec2> at, Deed deed, std::size_t handle = 0) {
        if (!at || glm::distance(*at, mouse.at) >= nearest) return;
        nearest = glm::distance(*at, mouse.at);
        hold = {deed, handle};
    };
    if (std::optional<Node> thing = only_thing()) {
        const std::vector<Handle> handles = handles_on(*thing);
        for (std::size_t i = 0; i < handles.size(); ++i) offer(handles[i].at, Deed::reshape, i);
    }
    offer(turning_knob(), Deed::turn);
    if (bench_.picks.empty()) offer(bench_.preview.size(), Deed::resize);
    return hold;
}

void MovingHand::follow(const Mouse& mouse) {
    if (!is_at_work()) hold_ = mouse.over ? hold_at(mouse) : Hold();
    if (mouse.pressed) press(mouse);
    if (is_at_work() && mouse.dragged) drag(mouse);
    if (is_at_work() && !mouse.held) release(mouse);
}

void MovingHand::press(const Mouse& mouse) {
    Picks& picks = bench_.picks;
    was_picked_ = std::any_of(hold_.things.begin(), hold_.things.end(),
                              [&](const Pick& pick) { return bench_.is_picked(pick); });
    if (hold_.deed == Deed::move && !was_picked_) picks = {hold_.things.front()};
    pressed_at_ = mouse.at;
    pivot_ = bench_.pivot();
    deed_ = hold_.deed;
    before_.clear();
    for (const Pick& pick : picks) before_.push_back(*pick.in(bench_.root()));
    bench_.message = {};
    if (deed_ != Deed::reshape || !mouse.twice) return;
    if (const std::function<void()> remove =
            handles_on(*picks.front().in(bench_.edit())).at(hold_.handle).remove)
        remove();
    deed_ = Deed::none;
}

void MovingHand::drag(const Mouse& mouse) {
    if (deed_ == Deed::box) {
        swept_ = {glm::min(pressed_at_, mouse.at), glm::max(pressed_at_, mouse.at)};
        return;
    }
    for (std::size_t i = 0; i < before_.size(); ++i) *bench_.picks[i].in(bench_.edit()) = before_[i];
    if (deed_ == Deed::resize) {
        bench_.edit().set("size", Node::of(glm::max(bench_.snapped(mouse.at), 0.5)));
    } else if (deed_ == Deed::reshape) {
        handles_on(*bench_.picks.front().in(bench_.edit())).at(hold_.handle).drag(bench_.snapped(mouse.at));
    } else if (deed_ == Deed::move) {
        DVec2 shift = bench_.snapped(mouse.at - pressed_at_);
        if (mouse.shift) shift[std::abs(shift.x) < std::abs(shift.y) ? 0 : 1] = 0;
        if (shift != DVec2(0)) bench_.move_picked({shift});
        amount_ = fmt::format("Moved by {}, {}", shift.x, shift.y);
    } else {
        const DVec2 from = DVec2(pressed_at_) - pivot_;
        const DVec2 to = DVec2(mouse.at) - pivot_;
        const double step = bench_.snaps != ImGui::GetIO().KeyCtrl ? turning_step : 0.5;
        const double degrees =
            step * std::round(to_degrees(arc_tangent(cross(from, to), glm::dot(from, to))) / step) + 0.0;
        if (degrees != 0) bench_.move_picked(Placement::about(pivot_, degrees, false));
        amount_ = fmt::format("Turned by {}°", degrees);
    }
}

void MovingHand::release(const Mouse& mouse) {
    Picks& picks = bench_.picks;
    const Picks& under = hold_.things;
    if (deed_ == Deed::box && !mouse.shift) picks.clear();
    if (deed_ == Deed::box && mouse.dragged) {
        for (const Likeness& one : bench_.preview.likenesses()) {
            if (!one.bounds.empty() && swept_.contains(one.bounds) && !bench_.is_picked(one.pick))
                picks.push_back(one.pick);
        }
    } else if (deed_ == Deed::box && !under.empty()) {
        if (std::erase(picks, under.front()) == 0) picks.push_back(under.front());
    } else if (deed_ == Deed::move && !mouse.dragged && was_picked_) {
        // Clicking a selected element again selects the next element under it.
        const auto place =
            static_cast<std::size_t>(std::find(under.begin(), under.end(), picks.front()) - under.begin());
        picks = {under[picks.size() == 1 ? (place + 1) % under.size() : 0]};
    }
    deed_ = Deed::none;
    swept_ = {};
    amount_.clear();
}

void MovingHand::drop() {
    if (is_at_work()) bench_.desk.draft().drop_edits();
    deed_ = Deed::none;
    swept_ = {};
    amount_.clear();
}

void MovingHand::draw() const {
    const Overlay overlay(bench_.vantage);
    if (const Likeness* const under =
            hold_.things.empty() || is_at_work() ? nullptr : bench_.preview.likeness_of(hold_.things.front()))
        overlay.likeness(*under, faded(palette::water, 0.9f), 2);
    if (!swept_.empty()) overlay.outline({corners_of(swept_)}, palette::mint);
    if (bench_.picks.empty())
        overlay.square(bench_.preview.size(), 0.3f,
                       hold_.deed == Deed::resize ? palette::mint : palette::cream);
    if (deed_ == Deed::move || deed_ == Deed::turn) return;
    if (const std::optional<Vec2> knob = turning_knob()) {
        overlay.line(*knob, {knob->x, bench_.preview.bounds_of(bench_.picks).high.y},
                     faded(palette::mist, 0.6f));
        overlay.ring(*knob, 0.4f, hold_.deed == Deed::turn ? palette::mint : palette::cream);
    }
    if (std::optional<Node> thing = only_thing()) {
        const std::vector<Handle> handles = handles_on(*thing);
        for (std::size_t i = 0; i < handles.size(); ++i)
            draw_handle(overlay, handles[i],
                        deed_ == Deed::none && hold_.deed == Deed::reshape && hold_.handle == i);
    }
}

std::string MovingHand::advice() const {
    if (!amount_.empty()) return amount_;
    switch (hold_.deed) {
        case Deed::move:
            return name_of(hold_.things.front(), bench_.root()) +
                   ".  Drag to move it. Click again for what lies beneath.";
        case Deed::turn: return "Drag to turn.";
        case Deed::reshape:
            return "Drag to reshape. A blue dot adds a point, and a double click removes one.";
        case Deed::resize: return "Drag to size the board.";
        default:
            return "Click a thing, or drag round several; Shift adds. The right button pans, and the wheel "
                   "zooms.";
    }
}

}  // namespace slosh
