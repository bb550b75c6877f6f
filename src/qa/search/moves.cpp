#include "qa/search/moves.h"

#include "qa/search/track_edits.h"

#include <algorithm>
#include <cmath>

namespace slosh::qa {
namespace {

constexpr int min_move_ticks = 30;

level::Tilt random_tilt(Rng& rng) {
    const float x = rng.uniform(-1, 1);
    return {x, rng.uniform(-1, 1)};
}

level::InputTrack::Key key_for(level::Tilt tilt, const level::InputTrack::Key& from) {
    return {from.tick + std::max(min_move_ticks, ramp_ticks(from.tilt, tilt)), tilt};
}

// Returns a tilt that balances the tray's drag at a target velocity, and damps any other motion. It follows
// the puddle's rear more than its front, or the puddle would turn too soon and split on the end of a wall.
level::Tilt steer_on_tray(const level::Level& level, const Evaluation::Heading& heading, Rng& rng) {
    constexpr float drag = 1.7f;  // In 1/s, as is `gain`.
    const float gain = rng.uniform(0.5f, 2.5f);
    const Vec2 travel_direction = glm::mix(heading.direction, heading.rear_direction, rng.uniform(0.3f, 1));
    const Vec2 target_velocity = travel_direction * (rng.uniform(0.07f, 0.2f) * level.gravity);
    const Vec2 avoidance = heading.avoidance * (rng.uniform(0, 2) * level.gravity);
    const Vec2 push = drag * target_velocity + gain * (target_velocity - heading.velocity) + avoidance;
    return level::Tilt(push / std::max(level.gravity, 0.01f)) * to_degrees(1);
}

// Returns a tilt that turns gravity towards the heading, fully or in part.
level::Tilt steer_in_tank(const Evaluation::Heading& heading, double now, double limit, Rng& rng) {
    double angle = to_degrees(arc_tangent(heading.direction.x, -heading.direction.y));
    if (limit < 180) return {std::clamp(angle, -limit, limit) * std::min(rng.uniform(0.4f, 1.4f), 1.0f), 0};
    angle += 360 * std::round((now - angle) / 360);
    return {now + std::clamp(angle - now, -45.0, 45.0) * rng.uniform(0.3f, 1), 0};
}

level::Tilt hold_on_tray(const level::Level& level, const Evaluation::Heading& heading, int tries,
                         std::uint64_t seed, Rng& rng) {
    constexpr int directions = 8;
    const double limit = std::min(level.max_tilt, 45.0);
    if (tries == 0 && glm::length(heading.direction) > 0.01f) {
        const level::Tilt way = heading.direction + heading.rear_direction;
        return way * (limit / std::max({std::abs(way.x), std::abs(way.y), 0.01}));
    }
    if (tries > directions && rng.index_below(4) == 0) return steer_on_tray(level, heading, rng);
    if (tries > directions && rng.index_below(12) == 0) return level::Tilt(0);
    // Steps of three eighths of a turn spread the first few tries well.
    const double eighths = static_cast<double>(seed % directions) + 3 * tries +
                           (tries > directions ? 0.5 : 0.25) * rng.uniform(-1, 1);
    const level::Tilt way = direction(eighths * 2 * pi / directions);
    return way * (limit * (tries > directions ? rng.uniform(0.4f, 1.5f) : 1.2));
}

level::Tilt hold_in_tank(const level::Level& level, const Evaluation::Heading& heading, double now, int tries,
                         std::uint64_t seed, Rng& rng) {
    constexpr std::array shares{1.0, -1.0, 0.5, -0.5, 0.0};
    if (tries == 0) return steer_in_tank(heading, now, level.max_tilt, rng);
    const double share =
        tries <= std::ssize(shares) ? shares.at((seed + tries) % shares.size()) : rng.uniform(-1.15f, 1.15f);
    return {level.turns_freely() ? now + 120 * share : level.max_tilt * share, 0};
}

}  // namespace

level::InputTrack::Key propose_move(const level::Level& level, const level::InputTrack::Key& from,
                                    const Evaluation& evaluation, int tries, Rng& rng) {
    const bool top = level.view == level::View::top;
    const double limit = std::floor(std::min(level.max_tilt, top ? 90.0 : 180.0));
    const Evaluation::Heading& heading = evaluation.headings[rng.index_below(evaluation.headings.size())];
    const level::Tilt guided =
        top ? steer_on_tray(level, heading, rng) : steer_in_tank(heading, from.tilt.x, limit, rng);

    level::Tilt tilt = from.tilt;  // Holding the tilt needs no key, so it is tried first.
    if (tries > 0 && rng.uniform(0, 8) < static_cast<float>(tries - 2)) {
        tilt = level.turns_freely() ? from.tilt + 90.0 * random_tilt(rng)
                                    : (tries % 2 == 0 ? 1.3 : 0.5) * limit * random_tilt(rng);
    } else if (tries > 0) {
        tilt = guided + random_tilt(rng) * (std::min(limit, 30.0) * 0.12 * (tries - 1));
    }
    return key_for(whole_tilt(level, tilt), from);
}

level::InputTrack::Key propose_hold(const level::Level& level, const level::InputTrack::Key& from,
                                    const Evaluation& evaluation, int tries, std::uint64_t seed, Rng& rng) {
    const Evaluation::Heading& heading = evaluation.headings[rng.index_below(evaluation.headings.size())];
    const bool is_tray = level.view == level::View::top;
    const level::Tilt tilt =
        whole_tilt(level, is_tray ? hold_on_tray(level, heading, tries, seed, rng)
                                  : hold_in_tank(level, heading, from.tilt.x, tries, seed, rng));
    // Liquid in a tank spills if it is turned too fast.
    const double rate = is_tray || rng.index_below(2) == 0 ? search_tilt_rate : rng.uniform(15, 50);
    return {from.tick + std::max(ramp_ticks(from.tilt, tilt, rate), ticks_per_tenth), tilt};
}

level::InputTrack random_plan(const level::Level& level, Rng& rng) {
    constexpr int holds = 3;
    constexpr std::size_t max_hold_moves = 20;
    level::InputTrack plan{{{0, level::Tilt(0)}}};
    double side = rng.index_below(2) == 0 ? 1 : -1;
    for (int hold = 0; hold < holds; ++hold, side = -side) {
        const level::Tilt tilt{
            side * std::floor(std::min(level.max_tilt, 45.0) * std::min(rng.uniform(0.25f, 1.2f), 1.0f)) +
                0.0,
            0};
        for (std::size_t moves = 3 + rng.index_below(max_hold_moves - 2); moves > 0; --moves)
            plan.keys.push_back(key_for(tilt, plan.keys.back()));
    }
    return plan;
}

level::InputTrack::Key swing_move(const level::Level& level, const level::InputTrack::Key& from,
                                  const Evaluation& evaluation) {
    return key_for(
        {(evaluation.mean_velocity.x < 0 ? -1 : 1) * std::floor(std::min(level.max_tilt, 30.0)), 0}, from);
}

}  // namespace slosh::qa
