#include "qa/replay_test/check_measures.h"

#include "slosh/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace slosh::qa {
namespace {

using Measure = level::Check::Measure;

Vec2 body_position(const level::Check& check, const sim::Simulation& simulation) {
    return simulation.bodies().body_states()[*check.subject].pose.position;
}

bool is_goal_event(const level::Check& check) {
    return check.subject &&
           (check.event == level::Event::Kind::filled || check.event == level::Event::Kind::emptied);
}

int sum_for(const level::Check& check, const physics::PerMaterial<int>& counts) {
    return check.liquid ? counts[*check.liquid] : std::accumulate(counts.begin(), counts.end(), 0);
}

std::string_view unit_of(const level::Check& check) {
    if (check.measure == Measure::angle) return "°";
    if (check.measure == Measure::speed) return " m/s";
    return check.measure == Measure::place || check.measure == Measure::x || check.measure == Measure::y
               ? " m"
               : "";
}

std::string describe_measure(const level::Check& check, const level::Level& level) {
    const auto goal = [&] { return in_quotes(level.goals[*check.subject].id); };
    const std::string liquid = check.liquid             ? level.liquids[*check.liquid].id
                               : level.is_plain_water() ? "water"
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
        case Measure::speed:
            return check.subject ? "the speed of " + body() : "the mean speed of the " + liquid;
        case Measure::signal: return "the signal " + in_quotes(level.signals[*check.subject].id);
        case Measure::medal: return fmt::format("the medal for {}", level::medal_names.at(*check.subject));
        default: break;
    }
    std::string text = fmt::format(R"(the number of "{}" events)",
                                   level::event_names.at(static_cast<std::size_t>(check.event)));
    if (!check.subject) return text;
    const bool of_signal = check.event == level::Event::Kind::on || check.event == level::Event::Kind::off;
    return fmt::format("{} of {}", text,
                       is_goal_event(check) ? goal()
                       : of_signal          ? in_quotes(level.signals[*check.subject].id)
                                            : body());
}

std::string describe_truth(const level::Check& check, bool truth) {
    if (check.measure == Measure::signal) return truth ? "on" : "off";
    return truth ? "earned" : "unearned";
}

double mean_speed_of(physics::MaterialId liquid, const sim::Simulation& simulation) {
    double sum = 0;
    int count = 0;
    for (const physics::Particle& particle : simulation.particles()) {
        if (particle.material.id() != liquid) continue;
        sum += glm::length(particle.velocity);
        ++count;
    }
    return sum / std::max(count, 1);
}

std::string describe_bounds(const level::Check& check) {
    if (check.is_flag()) return describe_truth(check, check.allows(1));
    const std::string_view unit = unit_of(check);
    if (check.measure == Measure::place)
        return fmt::format("within {:g} m of ({:g}, {:g})", check.tolerance, check.position.x,
                           check.position.y);
    const std::string tolerance_text =
        check.tolerance > 0 ? fmt::format(" ± {:g}{}", check.tolerance, unit) : "";
    if (!check.max_value) return fmt::format("at least {:g}{}{}", *check.min_value, unit, tolerance_text);
    if (!check.min_value) return fmt::format("at most {:g}{}{}", *check.max_value, unit, tolerance_text);
    if (check.min_value == check.max_value)
        return fmt::format("{:g}{}{}", *check.min_value, unit, tolerance_text);
    return fmt::format("from {:g} to {:g}{}{}", *check.min_value, *check.max_value, unit, tolerance_text);
}

std::string describe_span(const level::Check& check) {
    const auto time = [](int tick) { return fmt::format("{:.4g} s", level::seconds_in(tick)); };
    const std::string first = time(check.first_tick);
    if (check.when == level::Check::When::always && check.last_tick)
        return fmt::format("from {} until {}", first, time(*check.last_tick));
    if (!check.last_tick) return check.first_tick == 0 ? "always" : fmt::format("from {} on", first);
    if (check.first_tick == check.last_tick) return "at " + first;
    if (check.first_tick == 0) return "by " + time(*check.last_tick);
    return fmt::format("between {} and {}", first, time(*check.last_tick));
}

geometry::Outline circle_outline(Vec2 centre, float radius) {
    return geometry::make_shape({{}, {{{centre}, radius}}}, radius / 100).outline;
}

}  // namespace

double measure(const level::Check& check, const geometry::Region& region, const sim::Simulation& simulation) {
    const sim::GoalProgress& progress = simulation.rules().progress();
    const int start = sum_for(check, progress.start_by_material);
    const auto share = [](int part, int whole) { return static_cast<double>(part) / std::max(whole, 1); };
    switch (check.measure) {
        case Measure::region: {
            const physics::ParticleFilter filter{check.liquid ? physics::material_bit(*check.liquid)
                                                              : physics::any_liquid};
            const physics::ParticleCount count = simulation.count_in(region, filter);
            // A liquid that only reactions make has no starting amount, so it is measured against all liquid.
            return share(count.matching, start > 0 ? start : progress.total_at_start());
        }
        case Measure::goal: {
            const sim::GoalProgress::Goal& goal = progress.goals[*check.subject];
            return goal.needed == 0 ? 1 : share(goal.held, goal.needed);
        }
        case Measure::lost:
            return share(std::max(start - sum_for(check, progress.left_by_material), 0), start);
        case Measure::place: return glm::distance(body_position(check, simulation), check.position);
        case Measure::x: return body_position(check, simulation).x;
        case Measure::y: return body_position(check, simulation).y;
        case Measure::angle: return to_degrees(simulation.bodies().angle(*check.subject));
        case Measure::speed:
            return check.liquid ? mean_speed_of(*check.liquid, simulation)
                                : glm::length(simulation.bodies().body_states()[*check.subject].velocity);
        case Measure::signal: return simulation.machines().circuit().states()[*check.subject].on ? 1 : 0;
        default: return 0;
    }
}

int count_events(const level::Check& check, sim::Events events) {
    int count = 0;
    for (const level::Event& event : events) {
        if (event.kind == check.event && event.subject == check.subject.value_or(event.subject))
            count += event.count;
    }
    return count;
}

std::string describe(const level::Check& check, const level::Level& level) {
    return fmt::format("{} to be {} {}", describe_measure(check, level), describe_bounds(check),
                       describe_span(check));
}

std::string describe_value(const level::Check& check, double value, const sim::Simulation& simulation) {
    if (check.is_flag()) return describe_truth(check, value > 0);
    if (check.measure == Measure::event) return fmt::format("{}", value);
    if (check.measure != Measure::place) return fmt::format("{:.4f}{}", value, unit_of(check));
    if (check.first_tick != check.last_tick && check.when != level::Check::When::always)
        return fmt::format("{:.4f} m away", value);
    const Vec2 place = body_position(check, simulation);
    return fmt::format("{:.4f} m away, at ({:.3f}, {:.3f}),", value, place.x, place.y);
}

geometry::Outline highlight_for(const level::Check& check, const sim::Simulation& simulation) {
    const level::Level& level = simulation.level();
    switch (check.measure) {
        case Measure::region: return check.region;
        case Measure::goal: return level.goals[*check.subject].outline;
        case Measure::event:
            return is_goal_event(check) ? level.goals[*check.subject].outline : geometry::Outline();
        case Measure::signal: return level.signals[*check.subject].outline;
        case Measure::medal: return {};
        default: break;
    }
    if (!check.subject) return {};
    const float size =
        geometry::bounding_radius(Vec2(0), level::local_shape_of(level.bodies[*check.subject]).outline);
    geometry::Outline rings = circle_outline(body_position(check, simulation), size + 2 * level.spacing);
    if (check.measure == Measure::place) {
        const float radius =
            std::clamp(static_cast<float>(check.tolerance), 3 * level.spacing, glm::length(level.size));
        rings.push_back(circle_outline(check.position, radius).front());
    }
    return rings;
}

}  // namespace slosh::qa
