#include "render/board/wiring.h"

#include <algorithm>
#include <array>

namespace slosh::render {
namespace {

// Routes a wire like a track on a circuit board: horizontal or vertical, then at 45°, then in the first
// direction again.
std::vector<Vec2> route_wire(Vec2 from, Vec2 to) {
    const Vec2 span = to - from;
    const Vec2 slant = glm::sign(span) * std::min(std::abs(span.x), std::abs(span.y));
    return {from, from + (span - slant) / 2.0f, to - (span - slant) / 2.0f, to};
}

std::vector<std::pair<std::size_t, Vec2>> wired_machines(const level::Level& level) {
    std::vector<std::pair<std::size_t, Vec2>> machines;
    const auto add = [&](level::SignalRef signal_ref, Vec2 position) {
        if (signal_ref) machines.emplace_back(*signal_ref, glm::clamp(position, Vec2(0), level.size));
    };
    for (const level::Body& body : level.bodies)
        add(body.when, body.joint ? body.joint->anchor : level::centre_of(body));
    for (const level::Zone& zone : level.zones) add(zone.when, geometry::moments_of(zone.outline).centroid);
    for (const level::Tap& tap : level.taps)
        add(tap.when, tap.mouth - glm::normalize(tap.velocity) * (1.5f * style_scale_of(level)));
    for (const level::Drain& drain : level.drains)
        add(drain.when, geometry::moments_of(drain.outline).centroid);
    for (const level::Pipe& pipe : level.pipes) add(pipe.when, pipe.course.points.front());
    return machines;
}

// Returns where the body or the goal that a signal watches is, if it watches one.
std::optional<Vec2> subject_position(const level::Signal& signal, const level::Level& level) {
    if (signal.kind == level::Signal::Kind::turned) return level::centre_of(level.bodies[signal.subject]);
    if (signal.kind != level::Signal::Kind::goal) return std::nullopt;
    return geometry::bounds_of(level.goals[signal.subject].outline).centre();
}

}  // namespace

Wiring::Wiring(const level::Level& level) : style_scale_(style_scale_of(level)) {
    const std::vector<std::pair<std::size_t, Vec2>> machines = wired_machines(level);
    for (const level::Signal& signal : level.signals)
        positions_.push_back(signal.outline.empty() ? signal.at.value_or(level.size / 2.0f)
                                                    : Vec2(geometry::moments_of(signal.outline).centroid));
    for (int pass = 0; pass < 8; ++pass) place_badges(level, machines);
    for (const auto& [signal, position] : machines)
        wires_.push_back({signal, route_wire(positions_[signal], position)});
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const level::Signal& signal = level.signals[i];
        for (const std::size_t input : signal.inputs)
            wires_.push_back({input, route_wire(positions_[input], positions_[i])});
        if (const std::optional<Vec2> subject = subject_position(signal, level))
            wires_.push_back({i, route_wire(*subject, positions_[i])});
    }
}

// Returns, for each signal, the positions of everything that it is wired to.
std::vector<std::vector<Vec2>> Wiring::connected_positions(const level::Level& level,
                                                           WiredMachines machines) const {
    std::vector<std::vector<Vec2>> ends(level.signals.size());
    for (const auto& [signal, position] : machines) ends[signal].push_back(position);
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
void Wiring::place_badges(const level::Level& level, WiredMachines machines) {
    std::vector<std::vector<Vec2>> ends = connected_positions(level, machines);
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

gfx::Colour Wiring::colour_of(std::size_t signal) {
    constexpr std::array colours{gfx::rgb(0xFF8AD8), gfx::rgb(0xFFE066), gfx::rgb(0xB69CFF),
                                 gfx::rgb(0x7DE3FF), gfx::rgb(0xFFA463), gfx::rgb(0xB5F56A)};
    return colours.at(signal % colours.size());
}

void Wiring::draw_wires(const RenderState& state, PrimitiveBatch& primitives) const {
    const float gap = 2.2f * style_scale_;
    for (const auto& [signal, points] : wires_) {
        const bool on = state.signals[signal].on;
        const gfx::Colour colour = glm::mix(palette::night, colour_of(signal), on ? 0.9f : 0.48f);
        float next_spark = std::fmod(state.seconds() * 8 * style_scale_ + gap, gap);
        for (std::size_t i = 1; i < points.size(); ++i) {
            primitives.line(points[i - 1], points[i], 0.085f * style_scale_, colour);
            const float length = glm::distance(points[i - 1], points[i]);
            for (; on && next_spark < length; next_spark += gap)
                primitives.dot(glm::mix(points[i - 1], points[i], next_spark / length), 0.19f * style_scale_,
                               colour_of(signal));
            next_spark -= length;
        }
        primitives.dot(points.back(), 0.28f * style_scale_, colour);
    }
}

void Wiring::draw_badges(const level::Level& level, const RenderState& state,
                         PrimitiveBatch& primitives) const {
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        if (!level.signals[i].outline.empty()) continue;
        const auto [on, progress] = state.signals[i];
        primitives.dot(positions_[i], 1.3f * style_scale_,
                       glm::mix(palette::night, colour_of(i), on ? 0.35f : 0.0f));
        primitives.ring(positions_[i], 1.3f * style_scale_, 1.14f * style_scale_,
                        gfx::faded(colour_of(i), on ? 1 : 0.5f));
        primitives.arc(positions_[i], 1.22f * style_scale_, {0, progress}, 0.15f * style_scale_,
                       colour_of(i));
        draw_symbol(level.signals[i], state, i, primitives);
    }
}

void Wiring::draw_symbol(const level::Signal& signal, const RenderState& state, std::size_t index,
                         PrimitiveBatch& primitives) const {
    const auto [on, progress] = state.signals[index];
    const gfx::Colour symbol_colour = on ? palette::cream : colour_of(index);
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
            primitives.line(at({-0.6f, 0}), at({0.6f, 0}), 0.62f * size, colour_of(index));
            primitives.line(at({-0.6f, 0}), at({0.6f, 0}), 0.62f * size - 0.8f * line_radius,
                            on ? colour_of(index) : palette::night);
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
                primitives.dot(at(lamp), 0.85f * size / count, colour_of(input));
                if (!state.signals[input].on) primitives.dot(at(lamp), 0.5f * size / count, palette::night);
            }
        }
    }
}

}  // namespace slosh::render
