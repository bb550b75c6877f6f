#include "app/input/hand_input.h"

#include "slosh/geometry/outline_ops.h"

#include <algorithm>
#include <utility>

namespace slosh::app {
namespace {

// These are in points. A fingertip hides what it touches, so a press that is nearly on a thing counts.
constexpr float button_reach = 14;
constexpr float sand_reach = 12;
constexpr float rope_reach = 40;
constexpr float cursor_margin = 12;

// The cursor starts slowly, so that a tap of a key moves it only a little.
constexpr float cursor_speed = 0.55f;  // In shorter sides of the window, per second.
constexpr float min_cursor_speed_share = 0.3f;
constexpr double seconds_to_full_speed = 0.35;

// Millimetres keep a recording short.
Vec2 quantised(Vec2 point) {
    return rounded(DVec2(point), 3);
}

}  // namespace

void HandInput::set_view(const glm::mat4& board_to_clip, const render::Layout& layout) {
    to_clip_ = board_to_clip;
    layout_ = layout;
}

Vec2 HandInput::to_board(Vec2 position) const {
    return render::to_board(*to_clip_, position * layout_.pixels_per_point, layout_);
}

Vec2 HandInput::to_screen(Vec2 point) const {
    return render::to_window(*to_clip_, point, layout_) / layout_.pixels_per_point;
}

float HandInput::metres_per_point() const {
    return glm::distance(to_board(layout_.size / 2.0f), to_board(layout_.size / 2.0f + Vec2(1, 0)));
}

std::optional<std::size_t> HandInput::button_at(Vec2 point, const level::Level& level) const {
    std::optional<std::size_t> nearest;
    float least = button_reach * metres_per_point();
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const geometry::Outline& outline = level.signals[i].outline;
        if (level.signals[i].kind != level::Signal::Kind::button) continue;
        const float distance =
            geometry::Region(outline).contains(point) ? 0 : geometry::distance_to_edge(outline, point);
        if (distance > least) continue;
        least = distance;
        nearest = i;
    }
    return nearest;
}

bool HandInput::is_on_target(Vec2 position, const sim::Simulation& simulation) const {
    if (!to_clip_) return false;
    const level::Level& level = simulation.level();
    const Vec2 point = to_board(position);
    if (!level.board().expanded(sand_reach * metres_per_point()).contains(point)) return false;
    // The end of a tunnel counts as sand, so that a finger can go on from where it stopped.
    if (simulation.sand() != nullptr &&
        simulation.sand()->reaches(point, point, level.dig_radius + sand_reach * metres_per_point()))
        return true;
    const float reach = rope_reach * metres_per_point();
    const std::array cross{point - Vec2(reach, 0), point + Vec2(reach, 0), point, point - Vec2(0, reach),
                           point + Vec2(0, reach)};
    return button_at(point, level) || simulation.would_cut(cross);
}

void HandInput::move_cursor(Vec2 push, const level::Level& level, double seconds) {
    // It starts at the liquid, which is where the camera will go.
    if (!cursor_)
        cursor_ = !level.pools.empty()  ? geometry::bounds_of(level.pools[0].first).centre()
                  : !level.taps.empty() ? level.taps[0].mouth
                                        : level.size / 2.0f;
    seconds_moving_ = push == Vec2(0) ? 0 : seconds_moving_ + seconds;
    const float share = glm::mix(min_cursor_speed_share, 1.0f,
                                 static_cast<float>(std::min(seconds_moving_ / seconds_to_full_speed, 1.0)));
    const Vec2 step = clamp_length(push, 1.0f) * Vec2(1, -1) *
                      (share * cursor_speed * std::min(layout_.size.x, layout_.size.y) *
                       static_cast<float>(std::min(seconds, 0.1)));
    const Vec2 before = to_screen(*cursor_);
    const Vec2 after =
        glm::clamp(before + step, Vec2(cursor_margin), glm::max(layout_.size - cursor_margin, cursor_margin));
    if (after != before) cursor_ = glm::clamp(to_board(after), Vec2(0), level.size);
}

void HandInput::follow(std::int64_t source, std::span<const Vec2> path, bool begins, bool ends,
                       const level::Level& level) {
    if (begins) {
        if (const std::optional<std::size_t> button = button_at(path.front(), level)) {
            held_buttons_[source] = *button;
            pressed_.insert(*button);
        } else if (!stroke_source_) {
            stroke_source_ = source;
            has_new_stroke_ = true;
            spade_.reset();
            stroke_.clear();
        }
    }
    for (std::size_t i = 0; stroke_source_ == source && i < path.size(); ++i) {
        const Vec2 point = quantised(glm::clamp(path[i], -level.size, 2.0f * level.size));
        if (point != (stroke_.empty() ? spade_ : stroke_.back())) stroke_.push_back(point);
    }
    if (!ends) return;
    held_buttons_.erase(source);
    if (stroke_source_ == source) stroke_source_.reset();
}

void HandInput::read(const Actions& actions, std::span<const Pointer> pointers, const Pointer& steering,
                     const sim::Simulation& simulation, double seconds, bool allows_cursor) {
    const level::Level& level = simulation.level();
    shown_cursor_.reset();
    if (!to_clip_ || !level.has_actions()) return;

    // The system may take a finger away without a release.
    const auto is_gone = [&](std::int64_t id) {
        return id != cursor_id && std::none_of(pointers.begin(), pointers.end(),
                                               [&](const Pointer& each) { return each.id == id; });
    };
    std::erase_if(held_buttons_, [&](const auto& held) { return is_gone(held.first); });
    if (stroke_source_ && is_gone(*stroke_source_)) stroke_source_.reset();

    // A finger that rests adds nothing, even if the board leans under it.
    const auto new_points_of = [&](const Pointer& pointer) {
        std::vector<Vec2> path;
        for (std::size_t i = pointer.pressed ? 0 : 1; i < pointer.path.size(); ++i)
            path.push_back(to_board(pointer.path[i]));
        return path;
    };
    for (const Pointer& pointer : pointers)
        follow(pointer.id, new_points_of(pointer), pointer.pressed, !pointer.down, level);
    if (steering.pressed || (!steering.down && swipe_.size() < 2)) swipe_.clear();
    if ((steering.down || steering.released) && level.has_cuttable_ropes()) {
        for (const Vec2 point : new_points_of(steering))
            swipe_.push_back(quantised(glm::clamp(point, -level.size, 2.0f * level.size)));
    }
    read_cursor(actions, simulation, seconds, allows_cursor);
}

void HandInput::read_cursor(const Actions& actions, const sim::Simulation& simulation, double seconds,
                            bool allows_cursor) {
    const level::Level& level = simulation.level();
    const bool has_cursor =
        allows_cursor && (actions.device == Device::keys || actions.device == Device::pad);
    awaits_release_ = awaits_release_ && actions.cursor.is_down;
    const CursorInput input = has_cursor && !actions.cursor.yields_to_camera ? actions.cursor : CursorInput();
    const bool is_down = input.is_down && !awaits_release_;
    if (has_cursor) move_cursor(input.push, level, seconds);
    if (const bool was_down = std::exchange(was_cursor_down_, is_down); was_down || is_down)
        follow(cursor_id, std::span(&*cursor_, 1), !was_down, !is_down, level);

    const float radius = level.sand.empty() ? 0 : level.dig_radius;
    if (has_cursor) shown_cursor_ = {*cursor_, radius, is_down};
    if (const Pointer& mouse = actions.pointers.front(); allows_cursor && actions.device == Device::mouse &&
                                                         !mouse.down &&
                                                         is_on_target(mouse.position, simulation))
        shown_cursor_ = {to_board(mouse.position), radius, false};
}

// A rewind may have changed which buttons are down, so the commands make up the difference.
void HandInput::add_presses(const sim::Simulation& simulation, std::vector<level::TickCommand>& commands) {
    const std::vector<level::Signal>& signals = simulation.level().signals;
    for (std::size_t i = 0; i < signals.size(); ++i) {
        if (signals[i].kind != level::Signal::Kind::button) continue;
        const bool is_down = simulation.machines().circuit().is_held(i);
        const bool is_new = pressed_.contains(i);
        const bool is_held = std::any_of(held_buttons_.begin(), held_buttons_.end(),
                                         [&](const auto& held) { return held.second == i; });
        // A second tap waits for one tick, in which the first is released.
        if (is_down && (is_new || !is_held)) commands.emplace_back(level::Press{signals[i].id, false});
        if (is_down || (!is_new && !is_held)) continue;
        commands.emplace_back(level::Press{signals[i].id, true});
        pressed_.erase(i);
    }
}

std::vector<level::TickCommand> HandInput::take_commands(const sim::Simulation& simulation, int ticks_left) {
    std::vector<level::TickCommand> commands;
    add_presses(simulation, commands);
    if (!stroke_.empty()) {
        const std::ptrdiff_t count = (std::ssize(stroke_) + ticks_left - 1) / ticks_left;
        const std::vector line{spade_.value_or(stroke_.front()), stroke_[count - 1]};
        stroke_.erase(stroke_.begin(), stroke_.begin() + count);
        spade_ = line.back();
        if (simulation.sand() != nullptr) commands.emplace_back(level::Dig{line});
        if (simulation.would_cut(line)) commands.emplace_back(level::Cut{line});
    }
    if (swipe_.size() > 1) {
        if (simulation.would_cut(swipe_)) commands.emplace_back(level::Cut{swipe_});
        swipe_.erase(swipe_.begin(), swipe_.end() - 1);
    }
    return commands;
}

void HandInput::discard() {
    awaits_release_ = true;
    was_cursor_down_ = false;
    held_buttons_.erase(cursor_id);
    if (stroke_source_ == cursor_id) stroke_source_.reset();
    spade_.reset();
    stroke_.clear();
    swipe_.clear();
    pressed_.clear();
}

}  // namespace slosh::app
