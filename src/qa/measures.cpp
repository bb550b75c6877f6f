#include "measures.h"

#include "slosh/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace slosh {
namespace {

using Measure = Check::Measure;

Vec2 body_place(const Check& check, const Simulation& simulation) {
    return simulation.bodies().motions()[*check.subject].pose.position;
}

bool is_of_goal(const Check& check) {
    return check.subject && (check.event == Event::Kind::filled || check.event == Event::Kind::emptied);
}

int sum_for(const Check& check, const ByKind<int>& counts) {
    return check.liquid ? counts[*check.liquid] : std::accumulate(counts.begin(), counts.end(), 0);
}

std::string_view unit_of(const Check& check) {
    if (check.measure == Measure::angle) return "°";
    return check.measure == Measure::place || check.measure == Measure::x || check.measure == Measure::y
               ? " m"
               : "";
}

std::string describe_measure(const Check& check, const Level& level) {
    const auto goal = [&] { return in_quotes(level.goals[*check.subject].id); };
    const std::string liquid = check.liquid       ? level.liquids[*check.liquid].id
                               : level.is_plain() ? "water"
                                                  : "all liquid";
    const auto body = [&] { return in_quotes(level.bodies[*check.subject].id); };
    switch (check.measure) {
        case Measure::region: return fmt::format("the share of {} in the region", liquid);
        case Measure::goal: return "the fill of " + goal();
        case Measure::lost: return fmt::format("the share of {} lost", liquid);
        case Measure::place: return body();
        case Measure::x: return "the x of " + body();
        case Measure::y: return "the y of " + body();
        case Measure::angle: return "the angle of " + body();
        default: break;
    }
    std::string text =
        fmt::format(R"(the number of "{}" events)", event_names.at(static_cast<std::size_t>(check.event)));
    if (!check.subject) return text;
    const bool of_signal = check.event == Event::Kind::on || check.event == Event::Kind::off;
    return fmt::format("{} of {}", text,
                       is_of_goal(check) ? goal()
                       : of_signal       ? in_quotes(level.signals[*check.subject].id)
                                         : body());
}

std::string describe_bounds(const Check& check) {
    const std::string_view unit = unit_of(check);
    if (check.measure == Measure::place)
        return fmt::format("within {:g} m of ({:g}, {:g})", check.tolerance, check.place.x, check.place.y);
    const std::string give = check.tolerance > 0 ? fmt::format(" ± {:g}{}", check.tolerance, unit) : "";
    if (!check.most) return fmt::format("at least {:g}{}{}", *check.least, unit, give);
    if (!check.least) return fmt::format("at most {:g}{}{}", *check.most, unit, give);
    if (check.least == check.most) return fmt::format("{:g}{}{}", *check.least, unit, give);
    return fmt::format("from {:g} to {:g}{}{}", *check.least, *check.most, unit, give);
}

std::string describe_span(const Check& check) {
    const auto time = [](int tick) { return fmt::format("{:.4g} s", seconds_in(tick)); };
    const std::string first = time(check.first_tick);
    if (check.when == Check::When::always && check.last_tick)
        return fmt::format("from {} until {}", first, time(*check.last_tick));
    if (!check.last_tick) return check.first_tick == 0 ? "always" : fmt::format("from {} on", first);
    if (check.first_tick == check.last_tick) return "at " + first;
    if (check.first_tick == 0) return "by " + time(*check.last_tick);
    return fmt::format("between {} and {}", first, time(*check.last_tick));
}

Outline ring(Vec2 centre, float radius) {
    return shape_of({{}, {{{centre}, radius}}}, radius / 100).outline;
}

}  // namespace

double measure(const Check& check, const Region& region, const Simulation& simulation) {
    const Tally& tally = simulation.rules().tally();
    const int start = sum_for(check, tally.start_of);
    const auto share = [](int part, int whole) { return static_cast<double>(part) / std::max(whole, 1); };
    switch (check.measure) {
        case Measure::region: {
            const Sieve sieve{check.liquid ? only(*check.liquid) : any_liquid};
            const Count count = simulation.count_in(region, sieve);
            // A liquid that only reactions make has no starting amount, so it is measured against all liquid.
            return share(count.picked, start > 0 ? start : tally.all_at_start());
        }
        case Measure::goal: {
            const Tally::Goal& goal = tally.goals[*check.subject];
            return goal.needed == 0 ? 1 : share(goal.held, goal.needed);
        }
        case Measure::lost: return share(std::max(start - sum_for(check, tally.left_of), 0), start);
        case Measure::place: return glm::distance(body_place(check, simulation), check.place);
        case Measure::x: return body_place(check, simulation).x;
        case Measure::y: return body_place(check, simulation).y;
        case Measure::angle: return to_degrees(simulation.bodies().angle(*check.subject));
        default: return 0;
    }
}

int count_for(const Check& check, Events events) {
    int count = 0;
    for (const Event& event : events) {
        if (event.kind == check.event && event.subject == check.subject.value_or(event.subject))
            count += event.count;
    }
    return count;
}

std::string describe(const Check& check, const Level& level) {
    return fmt::format("{} to be {} {}", describe_measure(check, level), describe_bounds(check),
                       describe_span(check));
}

std::string describe_found(const Check& check, double value, const Simulation& simulation) {
    if (check.measure == Measure::event) return fmt::format("{}", value);
    if (check.measure != Measure::place) return fmt::format("{:.4f}{}", value, unit_of(check));
    if (check.first_tick != check.last_tick && check.when != Check::When::always)
        return fmt::format("{:.4f} m away", value);
    const Vec2 place = body_place(check, simulation);
    return fmt::format("{:.4f} m away, at ({:.3f}, {:.3f}),", value, place.x, place.y);
}

Outline place_of(const Check& check, const Simulation& simulation) {
    const Level& level = simulation.level();
    switch (check.measure) {
        case Measure::region: return check.region;
        case Measure::goal: return level.goals[*check.subject].outline;
        case Measure::event: return is_of_goal(check) ? level.goals[*check.subject].outline : Outline();
        case Measure::lost: return {};
        default: break;
    }
    const float size = reach_from(Vec2(0), own_shape_of(level.bodies[*check.subject]).outline);
    Outline rings = ring(body_place(check, simulation), size + 2 * level.spacing);
    if (check.measure == Measure::place) {
        const float radius =
            std::clamp(static_cast<float>(check.tolerance), 3 * level.spacing, glm::length(level.size));
        rings.push_back(ring(check.place, radius).front());
    }
    return rings;
}

}  // namespace slosh
