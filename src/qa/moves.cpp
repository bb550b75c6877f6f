#include "moves.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr int shortest_move = 30;  // In ticks.
constexpr int tenth = ticks_per_second / 10;

Tilt any_tilt(Chance& chance) {
    const float x = chance.between(-1, 1);
    return {x, chance.between(-1, 1)};
}

Script::Key key_for(Tilt tilt, const Script::Key& from) {
    const Tilt turn = glm::abs(tilt - from.tilt);
    const int tenths = static_cast<int>(std::ceil(10 * std::max(turn.x, turn.y) / hand_rate));
    return {from.tick + std::max(shortest_move, tenths * tenth), tilt};
}

// Returns a tilt that balances the tray's drag at a target velocity, and damps any other motion. It follows
// the puddle's rear more than its front, or the puddle would turn too soon and split on the end of a wall.
Tilt steer_on_tray(const Level& level, const Survey::Heading& heading, Chance& chance) {
    constexpr float drag = 1.7f;  // In 1/s, as is `gain`.
    const float gain = chance.between(0.5f, 2.5f);
    const Vec2 way = glm::mix(heading.way, heading.rear_way, chance.between(0.3f, 1));
    const Vec2 wanted = way * (chance.between(0.07f, 0.2f) * level.gravity);
    const Vec2 dodge = heading.dodge * (chance.between(0, 2) * level.gravity);
    const Vec2 push = drag * wanted + gain * (wanted - heading.velocity) + dodge;
    return Tilt(push / std::max(level.gravity, 0.01f)) * to_degrees(1);
}

// Returns a tilt that turns gravity towards the heading, fully or in part.
Tilt steer_in_tank(const Survey::Heading& heading, double now, double limit, Chance& chance) {
    double angle = to_degrees(arc_tangent(heading.way.x, -heading.way.y));
    if (limit < 180)
        return {std::clamp(angle, -limit, limit) * std::min(chance.between(0.4f, 1.4f), 1.0f), 0};
    angle += 360 * std::round((now - angle) / 360);
    return {now + std::clamp(angle - now, -45.0, 45.0) * chance.between(0.3f, 1), 0};
}

}  // namespace

Script::Key propose_move(const Level& level, const Script::Key& from, const Survey& survey, int tries,
                         Chance& chance) {
    const bool top = level.view == View::top;
    const double limit = std::floor(std::min(level.max_tilt, top ? 90.0 : 180.0));
    const Survey::Heading& heading = survey.headings[chance.below(survey.headings.size())];
    const Tilt guided =
        top ? steer_on_tray(level, heading, chance) : steer_in_tank(heading, from.tilt.x, limit, chance);

    Tilt tilt = from.tilt;  // Holding the tilt needs no key, so it is tried first.
    if (tries > 0 && chance.between(0, 8) < static_cast<float>(tries - 2)) {
        tilt = level.turns_freely() ? from.tilt + 90.0 * any_tilt(chance)
                                    : (tries % 2 == 0 ? 1.3 : 0.5) * limit * any_tilt(chance);
    } else if (tries > 0) {
        tilt = guided + any_tilt(chance) * (std::min(limit, 30.0) * 0.12 * (tries - 1));
    }
    tilt = glm::round(level.turns_freely() ? tilt : glm::clamp(tilt, -limit, limit)) * Tilt(1, top ? 1 : 0) +
           0.0;

    return key_for(tilt, from);
}

Script any_plan(const Level& level, Chance& chance) {
    constexpr int holds = 3;
    constexpr std::size_t longest_hold = 20;  // In moves.
    Script plan{{{0, Tilt(0)}}};
    double side = chance.below(2) == 0 ? 1 : -1;
    for (int hold = 0; hold < holds; ++hold, side = -side) {
        const Tilt tilt{
            side * std::floor(std::min(level.max_tilt, 45.0) * std::min(chance.between(0.25f, 1.2f), 1.0f)) +
                0.0,
            0};
        for (std::size_t moves = 3 + chance.below(longest_hold - 2); moves > 0; --moves)
            plan.keys.push_back(key_for(tilt, plan.keys.back()));
    }
    return plan;
}

Script::Key swing_move(const Level& level, const Script::Key& from, const Survey& survey) {
    return key_for({(survey.flow.x < 0 ? -1 : 1) * std::floor(std::min(level.max_tilt, 30.0)), 0}, from);
}

}  // namespace slosh
