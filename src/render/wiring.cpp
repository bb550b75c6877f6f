#include "wiring.h"

#include <algorithm>
#include <array>

namespace slosh {
namespace {

// Routes a wire like a track on a circuit board: horizontal or vertical, then at 45°, then in the first
// direction again.
std::vector<Vec2> course_between(Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const Vec2 slant = glm::sign(way) * std::min(std::abs(way.x), std::abs(way.y));
    return {from, from + (way - slant) / 2.0f, to - (way - slant) / 2.0f, to};
}

std::vector<std::pair<std::size_t, Vec2>> wired_machines(const Level& level) {
    std::vector<std::pair<std::size_t, Vec2>> machines;
    const auto add = [&](Wire wire, Vec2 place) {
        if (wire) machines.emplace_back(*wire, glm::clamp(place, Vec2(0), level.size));
    };
    for (const Body& body : level.bodies) add(body.when, body.joint ? body.joint->at : centre_of(body));
    for (const Zone& zone : level.zones) add(zone.when, moments_of(zone.outline).centre);
    for (const Tap& tap : level.taps)
        add(tap.when, tap.mouth - glm::normalize(tap.velocity) * (1.5f * trim_of(level)));
    return machines;
}

}  // namespace

Wiring::Wiring(const Level& level) : trim_(trim_of(level)) {
    const std::vector<std::pair<std::size_t, Vec2>> machines = wired_machines(level);
    for (const Signal& signal : level.signals)
        places_.push_back(signal.outline.empty() ? signal.at.value_or(level.size / 2.0f)
                                                 : Vec2(moments_of(signal.outline).centre));
    for (int pass = 0; pass < 8; ++pass) place_badges(level, machines);
    for (const auto& [signal, place] : machines)
        leads_.push_back({signal, course_between(places_[signal], place)});
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        const Signal& signal = level.signals[i];
        for (const std::size_t input : signal.inputs)
            leads_.push_back({input, course_between(places_[input], places_[i])});
        if (signal.kind == Signal::Kind::turned)
            leads_.push_back({i, course_between(centre_of(level.bodies[signal.body]), places_[i])});
    }
}

// Returns, for each signal, the positions of everything that it is wired to.
std::vector<std::vector<Vec2>> Wiring::far_ends(const Level& level, Machines machines) const {
    std::vector<std::vector<Vec2>> ends(level.signals.size());
    for (const auto& [signal, place] : machines) ends[signal].push_back(place);
    for (std::size_t i = 0; i < ends.size(); ++i) {
        const Signal& signal = level.signals[i];
        if (signal.kind == Signal::Kind::turned) ends[i].push_back(centre_of(level.bodies[signal.body]));
        for (const std::size_t input : signal.inputs) {
            ends[i].push_back(places_[input]);
            ends[input].push_back(places_[i]);
        }
    }
    return ends;
}

// Moves each badge that has no fixed position to the mean of what it is wired to, and then clear of those
// points and of the other badges.
void Wiring::place_badges(const Level& level, Machines machines) {
    std::vector<std::vector<Vec2>> ends = far_ends(level, machines);
    const float room = 3.4f * trim_;
    for (std::size_t i = 0; i < ends.size(); ++i) {
        if (level.signals[i].at || !level.signals[i].outline.empty() || ends[i].empty()) continue;
        Vec2 place(0);
        for (const Vec2 end : ends[i]) place += end / static_cast<float>(ends[i].size());
        ends[i].insert(ends[i].end(), places_.begin(), places_.begin() + static_cast<std::ptrdiff_t>(i));
        for (const Vec2 other : ends[i]) {
            if (glm::distance(place, other) < room)
                place.x = other.x + (other.x < level.size.x / 2 ? room : -room);
        }
        places_[i] = glm::min(glm::max(place, room / 2), level.size - room / 2);
    }
}

Colour Wiring::colour_of(std::size_t signal) {
    constexpr std::array colours{rgb(0xFF8AD8), rgb(0xFFE066), rgb(0xB69CFF),
                                 rgb(0x7DE3FF), rgb(0xFFA463), rgb(0xB5F56A)};
    return colours.at(signal % colours.size());
}

void Wiring::draw_wires(const Moment& moment, Marks& marks) const {
    const float gap = 2.2f * trim_;
    for (const auto& [signal, course] : leads_) {
        const bool on = moment.signals[signal].on;
        const Colour colour = glm::mix(palette::night, colour_of(signal), on ? 0.9f : 0.48f);
        float next_spark = std::fmod(moment.seconds() * 8 * trim_ + gap, gap);
        for (std::size_t i = 1; i < course.size(); ++i) {
            marks.line(course[i - 1], course[i], 0.085f * trim_, colour);
            const float length = glm::distance(course[i - 1], course[i]);
            for (; on && next_spark < length; next_spark += gap)
                marks.dot(glm::mix(course[i - 1], course[i], next_spark / length), 0.19f * trim_,
                          colour_of(signal));
            next_spark -= length;
        }
        marks.dot(course.back(), 0.28f * trim_, colour);
    }
}

void Wiring::draw_badges(const Level& level, const Moment& moment, Marks& marks) const {
    for (std::size_t i = 0; i < level.signals.size(); ++i) {
        if (!level.signals[i].outline.empty()) continue;
        const auto [on, progress] = moment.signals[i];
        marks.dot(places_[i], 1.3f * trim_, glm::mix(palette::night, colour_of(i), on ? 0.35f : 0.0f));
        marks.ring(places_[i], 1.3f * trim_, 1.14f * trim_, faded(colour_of(i), on ? 1 : 0.5f));
        marks.arc(places_[i], 1.22f * trim_, {0, progress}, 0.15f * trim_, colour_of(i));
        draw_symbol(level.signals[i], moment, i, marks);
    }
}

void Wiring::draw_symbol(const Signal& signal, const Moment& moment, std::size_t index, Marks& marks) const {
    const auto [on, progress] = moment.signals[index];
    const Colour ink = on ? palette::cream : colour_of(index);
    const float size = 0.68f * trim_;
    const float pen = 0.1f * trim_;
    const auto at = [&](Vec2 point) { return places_[index] + point * size; };
    const auto stroke = [&](std::initializer_list<Vec2> points) {
        for (const Vec2* point = points.begin() + 1; point != points.end(); ++point)
            marks.line(at(point[-1]), at(*point), pen, ink);
    };
    switch (signal.kind) {
        case Signal::Kind::timer:  // The symbol is a clock.
            stroke({{0.55f, 0}, {0, 0}, Vec2(direction(pi / 2 - 2 * pi * progress))});
            break;
        case Signal::Kind::delay:  // The symbol is an hourglass.
            stroke({{-0.6f, 0.85f}, {0.6f, 0.85f}, {-0.6f, -0.85f}, {0.6f, -0.85f}, {-0.6f, 0.85f}});
            break;
        case Signal::Kind::turned: {  // A curved arrow shows which way the body must turn.
            const float way = signal.threshold > 0 ? -1 : 1;
            marks.arc(places_[index], 0.75f * size, {0.2f * way, way}, pen, ink);
            stroke({{-0.3f * way, 1.1f}, {0.1f * way, 0.75f}, {-0.3f * way, 0.35f}});
            break;
        }
        case Signal::Kind::latch:  // The symbol is a toggle switch.
            marks.line(at({-0.6f, 0}), at({0.6f, 0}), 0.62f * size, colour_of(index));
            marks.line(at({-0.6f, 0}), at({0.6f, 0}), 0.62f * size - 0.8f * pen,
                       on ? colour_of(index) : palette::night);
            marks.dot(at({on ? 0.6f : -0.6f, 0}), 0.4f * size, ink);
            break;
        case Signal::Kind::opposite:  // The symbol is a crossed-out circle.
            marks.ring(places_[index], 0.9f * size + pen, 0.9f * size - pen, ink);
            stroke({{-0.6f, 0.6f}, {0.6f, -0.6f}});
            break;
        default: {  // Each input has a lamp. They are in series for "and", and in parallel for "or".
            const auto count = static_cast<float>(signal.inputs.size());
            const bool chained = signal.kind == Signal::Kind::all;
            if (chained) stroke({{-1.3f, 0}, {1.3f, 0}});
            for (std::size_t i = 0; i < signal.inputs.size(); ++i) {
                const float along = (2 * static_cast<float>(i) + 1 - count) * 1.2f / count;
                const Vec2 lamp = chained ? Vec2(along, 0) : Vec2(0, along);
                const std::size_t input = signal.inputs[i];
                if (!chained)
                    stroke({{-1.5f, 0}, {-1.1f, 0}, {-0.7f, along}, {0.7f, along}, {1.1f, 0}, {1.5f, 0}});
                marks.dot(at(lamp), 0.85f * size / count, colour_of(input));
                if (!moment.signals[input].on) marks.dot(at(lamp), 0.5f * size / count, palette::night);
            }
        }
    }
}

}  // namespace slosh
