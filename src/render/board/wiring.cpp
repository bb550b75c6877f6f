#include "render/board/wiring.h"

#include <algorithm>
#include <array>

namespace slosh::render {
namespace {

constexpr std::size_t max_cables = 64;  // More would only be a tangle.

// Routes a wire like a track on a circuit board: horizontal or vertical, then at 45°, then in the first
// direction again.
std::vector<Vec2> route_wire(Vec2 from, Vec2 to) {
    const Vec2 span = to - from;
    const Vec2 slant = glm::sign(span) * std::min(std::abs(span.x), std::abs(span.y));
    return {from, from + (span - slant) / 2.0f, to - (span - slant) / 2.0f, to};
}

// Returns a signal and all that lead to it, with the nearest first.
std::vector<std::size_t> upstream_of(std::size_t signal, const level::Level& level) {
    std::vector<std::size_t> found{signal};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (const std::size_t input : level.signals[found[i]].inputs) {
            if (std::find(found.begin(), found.end(), input) == found.end()) found.push_back(input);
        }
    }
    return found;
}

// Returns where the body or the goal that a signal watches is, if it watches one.
std::optional<Vec2> subject_position(const level::Signal& signal, const level::Level& level) {
    if (signal.kind == level::Signal::Kind::turned) return level::centre_of(level.bodies[signal.subject]);
    if (signal.kind != level::Signal::Kind::goal) return std::nullopt;
    return geometry::bounds_of(level.goals[signal.subject].outline).centre();
}

}  // namespace

Wiring::Wiring(const level::Level& level, const Fixtures& fixtures) : style_scale_(style_scale_of(level)) {
    add_machines(level, fixtures);
    for (std::size_t i = 0; i < level.signals.size(); ++i) colours_.push_back(colour_of(level, i));
    for (const level::Signal& signal : level.signals)
        positions_.push_back(signal.outline.empty() ? signal.at.value_or(level.size / 2.0f)
                                                    : Vec2(geometry::moments_of(signal.outline).centroid));
    for (int pass = 0; pass < 8; ++pass) place_badges(level);
    for (const Machine& machine : machines_)
        wires_.push_back({machine.signal, route_wire(positions_[machine.signal], machine.position),
                          level.signals[machine.signal].is_shown});
    for (const Machine& machine : machines_) {
        for (const std::size_t source : upstream_of(machine.signal, level)) {
            if (!level.signals[source].outline.empty() && cables_.size() < max_cables)
                cables_.push_back({source, route_wire(positions_[source], machine.position),
                                   !level.signals[machine.signal].is_shown});
        }
    }
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const level::Signal& signal = level.signals[i];
        for (const std::size_t input : signal.inputs)
            wires_.push_back({input, route_wire(positions_[input], positions_[i]), signal.is_shown});
        if (const std::optional<Vec2> subject = subject_position(signal, level))
            wires_.push_back({i, route_wire(*subject, positions_[i]), signal.is_shown});
    }
}

void Wiring::add_machines(const level::Level& level, const Fixtures& fixtures) {
    using Kind = level::Signal::Kind;
    const auto add = [&](level::SignalRef when, Vec2 position,
                         std::optional<std::size_t> body = std::nullopt) {
        if (!when) return;
        Machine machine{*when, glm::clamp(position, Vec2(0), level.size), body};
        for (const std::size_t index : upstream_of(*when, level)) {
            const level::Signal& signal = level.signals[index];
            if (signal.kind == Kind::timer || signal.kind == Kind::delay || signal.kind == Kind::turned)
                machine.countdowns.push_back(index);
            if ((signal.kind == Kind::all || signal.kind == Kind::any) && machine.lamps.empty())
                machine.lamps = signal.inputs;
        }
        if (machine.lamps.empty()) machine.lamps = {*when};
        machines_.push_back(std::move(machine));
    };
    for (std::size_t i = 0; i < level.bodies.size(); ++i) {
        const level::Body& body = level.bodies[i];
        add(body.when, body.joint ? body.joint->anchor : level::centre_of(body), i);
    }
    for (std::size_t i = 0; i < level.zones.size(); ++i) add(level.zones[i].when, fixtures.lamp_position(i));
    for (const level::Tap& tap : level.taps)
        add(tap.when, tap.mouth - glm::normalize(tap.velocity) * (3.6f * style_scale_));
    for (const level::Drain& drain : level.drains)
        add(drain.when, geometry::moments_of(drain.outline).centroid);
    for (const level::Pipe& pipe : level.pipes) add(pipe.when, pipe.course.points.front());
}

// Returns, for each signal, the positions of everything that it is wired to.
std::vector<std::vector<Vec2>> Wiring::connected_positions(const level::Level& level) const {
    std::vector<std::vector<Vec2>> ends(level.signals.size());
    for (const Machine& machine : machines_) ends[machine.signal].push_back(machine.position);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const level::Signal& signal = level.signals[i];
        if (const std::optional<Vec2> subject = subject_position(signal, level)) ends[i].push_back(*subject);
        for (const std::size_t input : signal.inputs) {
            ends[i].push_back(positions_[input]);
            ends[input].push_back(positions_[i]);
        }
    }
    return ends;
}

// Moves each badge that has no fixed position to the mean of what it is wired to, and then clear of those
// points and of the other badges.
void Wiring::place_badges(const level::Level& level) {
    std::vector<std::vector<Vec2>> ends = connected_positions(level);
    const float clearance = 3.4f * style_scale_;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (level.signals[i].at || !level.signals[i].outline.empty() || ends[i].empty()) continue;
        Vec2 position(0);
        for (const Vec2 end : ends[i]) position += end / static_cast<float>(ends[i].size());
        std::copy_n(positions_.begin(), i, std::back_inserter(ends[i]));
        for (const Vec2 other : ends[i]) {
            if (glm::distance(position, other) < clearance)
                position.x = other.x + (other.x < level.size.x / 2 ? clearance : -clearance);
        }
        positions_[i] = glm::min(glm::max(position, clearance / 2), level.size - clearance / 2);
    }
}

// Logic takes the colour of the first sensor, button or clock that leads to it.
gfx::Colour Wiring::colour_of(const level::Level& level, std::size_t signal) {
    for (std::size_t step = 0; step < level.signals.size() && !level.signals[signal].inputs.empty(); ++step)
        signal = level.signals[signal].inputs.front();
    const auto rank =
        std::count_if(level.signals.begin(), level.signals.begin() + static_cast<std::ptrdiff_t>(signal),
                      [](const level::Signal& earlier) { return earlier.inputs.empty(); });
    constexpr std::array colours{gfx::rgb(0xFF8AD8), gfx::rgb(0xFFE066), gfx::rgb(0xB69CFF),
                                 gfx::rgb(0x7DE3FF), gfx::rgb(0xFFA463), gfx::rgb(0xB5F56A)};
    return colours.at(static_cast<std::size_t>(rank) % colours.size());
}

void Wiring::draw_wires(const RenderState& state, bool shows_all, PrimitiveBatch& primitives) const {
    for (const WirePath& cable : cables_) {
        if (cable.is_shown && !shows_all) draw_cable(cable, state, primitives);
    }
    const float gap = 2.2f * style_scale_;
    for (const auto& [signal, points, is_shown] : wires_) {
        if (!is_shown && !shows_all) continue;
        const bool on = state.signals[signal].on;
        const gfx::Colour colour = glm::mix(palette::night, colours_[signal], on ? 0.9f : 0.48f);
        float next_spark = std::fmod(state.seconds() * 8 * style_scale_ + gap, gap);
        for (std::size_t i = 1; i < points.size(); ++i) {
            primitives.line(points[i - 1], points[i], 0.085f * style_scale_, colour);
            const float length = glm::distance(points[i - 1], points[i]);
            for (; on && next_spark < length; next_spark += gap)
                primitives.dot(glm::mix(points[i - 1], points[i], next_spark / length), 0.19f * style_scale_,
                               colours_[signal]);
            next_spark -= length;
        }
        primitives.dot(points.back(), 0.28f * style_scale_, colour);
    }
}

void Wiring::draw_cable(const WirePath& cable, const RenderState& state, PrimitiveBatch& primitives) const {
    constexpr float max_dots = 80;
    const geometry::Stroke line{cable.points, 0};
    const bool on = state.signals[cable.signal].on;
    const float length = line.length();
    const float gap = std::max(0.7f * style_scale_, length / max_dots);
    const gfx::Colour colour =
        gfx::faded(glm::mix(palette::night, colours_[cable.signal], 0.8f), on ? 1 : 0.6f);
    for (float along = on ? gap * glm::fract(4 * state.seconds()) : 0; along < length; along += gap)
        primitives.dot(line.point_at(along), (on ? 0.15f : 0.1f) * style_scale_, colour);
}

void Wiring::draw_badges(const level::Level& level, const RenderState& state, bool shows_all,
                         PrimitiveBatch& primitives) const {
    for (const Machine& machine : machines_) draw_indicators(machine, level, state, primitives);
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        if (!level.signals[i].outline.empty() || !(shows_all || level.signals[i].is_shown)) continue;
        const auto [on, progress] = state.signals[i];
        primitives.dot(positions_[i], 1.3f * style_scale_,
                       glm::mix(palette::night, colours_[i], on ? 0.35f : 0.0f));
        primitives.ring(positions_[i], 1.3f * style_scale_, 1.14f * style_scale_,
                        gfx::faded(colours_[i], on ? 1 : 0.5f));
        primitives.arc(positions_[i], 1.22f * style_scale_, {0, progress}, 0.15f * style_scale_, colours_[i]);
        draw_symbol(level.signals[i], state, i, primitives);
    }
}

void Wiring::draw_indicators(const Machine& machine, const level::Level& level, const RenderState& state,
                             PrimitiveBatch& primitives) const {
    constexpr std::size_t max_lamps = 6;
    if (machine.body && state.machine_state.bodies[*machine.body].is_removed()) return;
    const Vec2 centre =
        machine.body ? glm::clamp(state.bodies[*machine.body].to_world(
                                      machine.position - level::centre_of(level.bodies[*machine.body])),
                                  Vec2(0), level.size)
                     : machine.position;
    const auto running =
        std::find_if(machine.countdowns.begin(), machine.countdowns.end(), [&](std::size_t signal) {
            return state.signals[signal].progress < 1 &&
                   (state.signals[signal].progress > 0 ||
                    level.signals[signal].kind != level::Signal::Kind::delay);
        });
    if (running != machine.countdowns.end()) {
        primitives.dot(centre, 1.15f * style_scale_, palette::night);
        primitives.ring(centre, 1.0f * style_scale_, 0.66f * style_scale_,
                        gfx::faded(colours_[*running], 0.25f));
        primitives.arc(centre, 0.83f * style_scale_, {0, state.signals[*running].progress},
                       0.17f * style_scale_, colours_[*running]);
    }
    // A gate that has its signal's colour shows its state by moving.
    if (machine.body && level.bodies[*machine.body].look == level::SolidLook() && machine.lamps.size() == 1)
        return;
    const std::size_t count = std::min(machine.lamps.size(), max_lamps);
    const auto lamp_at = [&](std::size_t i) {
        return centre +
               Vec2(0, (static_cast<float>(count - 1) / 2 - static_cast<float>(i)) * 1.05f * style_scale_);
    };
    primitives.line(lamp_at(0), lamp_at(count - 1), 0.56f * style_scale_, palette::night);
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t signal = machine.lamps[i];
        primitives.dot(lamp_at(i), 0.42f * style_scale_,
                       glm::mix(palette::night, colours_[signal], state.signals[signal].on ? 1 : 0.5f));
        if (state.signals[signal].on) primitives.dot(lamp_at(i), 0.2f * style_scale_, palette::cream);
    }
}

void Wiring::draw_symbol(const level::Signal& signal, const RenderState& state, std::size_t index,
                         PrimitiveBatch& primitives) const {
    const auto [on, progress] = state.signals[index];
    const gfx::Colour symbol_colour = on ? palette::cream : colours_[index];
    const float size = 0.68f * style_scale_;
    const float line_radius = 0.1f * style_scale_;
    const auto at = [&](Vec2 point) { return positions_[index] + point * size; };
    const auto stroke = [&](std::initializer_list<Vec2> points) {
        for (const Vec2* point = points.begin() + 1; point != points.end(); ++point)
            primitives.line(at(point[-1]), at(*point), line_radius, symbol_colour);
    };
    switch (signal.kind) {
        case level::Signal::Kind::timer:  // The symbol is a clock.
            stroke({{0.55f, 0}, {0, 0}, Vec2(direction(pi / 2 - 2 * pi * progress))});
            break;
        case level::Signal::Kind::delay:  // The symbol is an hourglass.
            stroke({{-0.6f, 0.85f}, {0.6f, 0.85f}, {-0.6f, -0.85f}, {0.6f, -0.85f}, {-0.6f, 0.85f}});
            break;
        case level::Signal::Kind::turned: {  // A curved arrow shows which way the body must turn.
            const float sense = signal.threshold > 0 ? -1 : 1;
            primitives.arc(positions_[index], 0.75f * size, {0.2f * sense, sense}, line_radius,
                           symbol_colour);
            stroke({{-0.3f * sense, 1.1f}, {0.1f * sense, 0.75f}, {-0.3f * sense, 0.35f}});
            break;
        }
        case level::Signal::Kind::latch:  // The symbol is a toggle switch.
            primitives.line(at({-0.6f, 0}), at({0.6f, 0}), 0.62f * size, colours_[index]);
            primitives.line(at({-0.6f, 0}), at({0.6f, 0}), 0.62f * size - 0.8f * line_radius,
                            on ? colours_[index] : palette::night);
            primitives.dot(at({on ? 0.6f : -0.6f, 0}), 0.4f * size, symbol_colour);
            break;
        case level::Signal::Kind::goal:  // The symbol is a tick.
            stroke({{-0.75f, 0}, {-0.2f, -0.55f}, {0.8f, 0.6f}});
            break;
        case level::Signal::Kind::negation:  // The symbol is a crossed-out circle.
            primitives.ring(positions_[index], 0.9f * size + line_radius, 0.9f * size - line_radius,
                            symbol_colour);
            stroke({{-0.6f, 0.6f}, {0.6f, -0.6f}});
            break;
        default: {  // Each input has a lamp. They are in series for "and", and in parallel for "or".
            const auto count = static_cast<float>(signal.inputs.size());
            const bool in_series = signal.kind == level::Signal::Kind::all;
            if (in_series) stroke({{-1.3f, 0}, {1.3f, 0}});
            for (std::size_t i = 0; i < signal.inputs.size(); ++i) {
                const float along = (2 * static_cast<float>(i) + 1 - count) * 1.2f / count;
                const Vec2 lamp = in_series ? Vec2(along, 0) : Vec2(0, along);
                const std::size_t input = signal.inputs[i];
                if (!in_series)
                    stroke({{-1.5f, 0}, {-1.1f, 0}, {-0.7f, along}, {0.7f, along}, {1.1f, 0}, {1.5f, 0}});
                primitives.dot(at(lamp), 0.85f * size / count, colours_[input]);
                if (!state.signals[input].on) primitives.dot(at(lamp), 0.5f * size / count, palette::night);
            }
        }
    }
}

}  // namespace slosh::render
