#include "level/replay/expectation_reader.h"

#include "level/reader/load_context.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <limits>

namespace slosh::level {
namespace {

using Measure = Check::Measure;
using When = Check::When;

constexpr double default_seconds = 60;
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The range of values that a measure can take, and the default tolerance for `is`.
struct MeasureRange {
    double min_value;
    double max_value;
    double tolerance;
    std::string_view note;
};

MeasureRange range_of(Measure measure) {
    switch (measure) {
        case Measure::region:
        case Measure::lost: return {0, 1, 0.01, " (a share)"};
        case Measure::goal: return {0, unbounded, 0.01, " (1 is full)"};
        case Measure::speed: return {0, unbounded, 0.05, " m/s"};
        case Measure::angle: return {-unbounded, unbounded, 1, ""};
        case Measure::event: return {0, unbounded, 0, " (a count)"};
        default: return {-unbounded, unbounded, 0.05, ""};
    }
}

int read_time(const JsonCursor& value) {
    return ticks_in(value.number(0, limits::seconds));
}

void read_span(const JsonCursor& object, int within_ticks, Check& check) {
    check.when = static_cast<When>(object.one_of({"at", "by", "always"}));
    if (check.when != When::at) reject_keys(object, {"slack"}, R"("at")");
    if (check.when == When::at) reject_keys(object, {"from"}, R"("by" or "always")");
    if (check.when != When::always) reject_keys(object, {"until"}, R"("always")");

    if (const std::optional<JsonCursor> from = object.find("from")) check.first_tick = read_time(*from);
    if (check.when == When::at) {
        const std::optional<JsonCursor> slack = object.find("slack");
        const int tick = read_time(object.at("at"));
        const int slack_ticks = slack ? read_time(*slack) : 0;
        check.first_tick = std::max(tick - slack_ticks, 0);
        check.last_tick = tick + slack_ticks;
    } else if (check.when == When::by) {
        check.last_tick = read_time(object.at("by"));
    } else if (const JsonCursor always = object.at("always"); !always.flag()) {
        always.fail(ErrorCode::contradiction, R"(it can only be true; for "never", give the opposite bound)");
    } else if (const std::optional<JsonCursor> until = object.find("until")) {
        check.last_tick = read_time(*until);
    }
    if (const int last = check.last_tick.value_or(within_ticks); check.first_tick > last) {
        object.at("from").fail(ErrorCode::out_of_order, "the check ends before this, at {:g} s",
                               seconds_in(last));
    }
}

template <class Item>
std::size_t read_subject(const JsonCursor& value, const std::vector<Item>& elements, std::string_view kind) {
    Names ids;
    for (const Item& element : elements) ids.emplace_back(element.id);
    return value.id_among(ids, kind);
}

void read_event(const JsonCursor& object, const Level& level, Check& check) {
    check.event =
        static_cast<Event::Kind>(object.at("event").choice({event_names.begin(), event_names.end()}));
    const std::optional<JsonCursor> of = object.find("of");
    if (!of) return;
    switch (check.event) {
        case Event::Kind::filled:
        case Event::Kind::emptied: check.subject = read_subject(*of, level.goals, "goal"); break;
        case Event::Kind::on:
        case Event::Kind::off: check.subject = read_subject(*of, level.signals, "signal"); break;
        case Event::Kind::broke:
        case Event::Kind::swallowed: check.subject = read_subject(*of, level.bodies, "body"); break;
        default: of->fail(ErrorCode::contradiction, "this event is of nothing that has an id");
    }
}

void read_mover(const JsonCursor& value, const Level& level, Check& check) {
    Names ids;
    for (const Body& body : level.bodies) ids.emplace_back(body.id);
    for (const LiquidDef& liquid : level.liquids) ids.emplace_back(liquid.id);
    const std::size_t index = value.id_among(ids, "body or liquid");
    if (index < level.bodies.size()) {
        check.subject = index;
        return;
    }
    check.liquid = static_cast<physics::MaterialId>(index - level.bodies.size());
    if (!physics::has_material(level.materials, *check.liquid))
        value.fail(ErrorCode::nothing_to_check, "the level never has any of this liquid");
}

void read_measure(const JsonCursor& object, const Level& level, ShapeReader& shapes, Check& check) {
    const Names names{"region", "goal",  "lost",  "place",  "x",    "y",
                      "angle",  "event", "speed", "signal", "medal"};
    const std::size_t index = object.one_of(names);
    const JsonCursor value = object.at(names[index]);
    check.measure = static_cast<Measure>(index);
    if (check.measure != Measure::region) reject_keys(object, {"liquid"}, R"("region")");
    if (check.measure != Measure::event) reject_keys(object, {"of"}, R"("event")");
    switch (check.measure) {
        case Measure::region:
            check.region = shapes.clip_to_board(shapes.read(value), value, level.board());
            if (check.region.empty())
                value.fail(ErrorCode::contradiction, "this region lies outside the board");
            if (const std::optional<JsonCursor> liquid = object.find("liquid"))
                check.liquid = read_liquid(*liquid, level);
            break;
        case Measure::goal: check.subject = read_subject(value, level.goals, "goal"); break;
        case Measure::lost:
            check.liquid = read_liquid(value, level);
            if (!physics::has_material(level.supplied_materials(), *check.liquid))
                value.fail(ErrorCode::nothing_to_check, "no pool or tap has any, so none can be lost");
            break;
        case Measure::event: read_event(object, level, check); break;
        case Measure::speed: read_mover(value, level, check); break;
        case Measure::signal: check.subject = read_subject(value, level.signals, "signal"); break;
        case Measure::medal: check.subject = value.choice({medal_names.begin(), medal_names.end()}); break;
        default: check.subject = read_subject(value, level.bodies, "body");
    }
}

void read_truth(const JsonCursor& object, Check& check) {
    reject_keys(object, {"at_least", "at_most", "tolerance"}, R"(a number; give "is": true or false)");
    bool wanted = true;
    read_optional(object, "is", wanted);
    check.min_value = check.max_value = wanted ? 1 : 0;
}

void read_bounds(const JsonCursor& object, Check& check) {
    const MeasureRange range = range_of(check.measure);
    const auto bound = [&](std::string_view key) -> std::optional<double> {
        const std::optional<JsonCursor> value = object.find(key);
        return value ? std::optional(value->number(range.min_value, range.max_value, range.note))
                     : std::nullopt;
    };
    if (check.measure == Measure::place) {
        reject_keys(object, {"at_least", "at_most"}, R"(a number, such as "x" or "y")");
        check.position = read_point(object.at("is"));
        check.max_value = 0;
    } else if (object.find("is")) {
        reject_keys(object, {"at_least", "at_most"}, R"(no "is")");
        check.min_value = check.max_value = bound("is");
    } else {
        check.min_value = bound("at_least");
        check.max_value = bound("at_most");
    }
    if (!check.min_value && !check.max_value) {
        if (check.measure != Measure::event || check.when == When::always)
            object.fail(ErrorCode::missing_key, R"(it needs "is", "at_least" or "at_most")");
        check.min_value = 1;
    }
    if (check.measure == Measure::event && check.last_tick == check.first_tick)
        object.fail(ErrorCode::nothing_to_check,
                    R"(events are counted over a span of time; use "by", or give a "slack")");
    if (check.measure == Measure::event && check.when == When::always && check.min_value > 0)
        object.fail(ErrorCode::contradiction,
                    R"(a count starts at 0, so it cannot always be more; use "by")");
    if (object.find("is")) check.tolerance = range.tolerance;
    if (const std::optional<JsonCursor> tolerance = object.find("tolerance"))
        check.tolerance = tolerance->number(0, unbounded);

    if (check.min_value.value_or(-unbounded) > check.max_value.value_or(unbounded))
        object.fail(ErrorCode::contradiction, R"("at_least" is above "at_most")");
    if (check.min_value.value_or(-unbounded) - check.tolerance <= range.min_value &&
        check.max_value.value_or(unbounded) + check.tolerance >= range.max_value) {
        object.fail(ErrorCode::nothing_to_check,
                    "every value is within these bounds, so there is nothing to check");
    }
}

}  // namespace

std::optional<Expectation> read_expectation(const JsonCursor& object, const Level& level) {
    object.expect_keys({"outcome", "within", "checks"});
    const std::optional<JsonCursor> within = object.find("within");
    Expectation expect{{}, ticks_in(within ? within->number(0.01, limits::seconds) : default_seconds), {}};

    ShapeReader shapes(level.spacing);
    object.for_each_item("checks", limits::checks, [&](const JsonCursor& item) {
        item.expect_keys({"at",     "by",    "always", "slack", "from",     "until",   "region",   "liquid",
                          "goal",   "lost",  "place",  "x",     "y",        "angle",   "event",    "speed",
                          "signal", "medal", "of",     "is",    "at_least", "at_most", "tolerance"});
        Check& check = expect.checks.emplace_back();
        check.line = item.line();
        read_span(item, expect.within_ticks, check);
        read_measure(item, level, shapes, check);
        (check.is_flag() ? read_truth : read_bounds)(item, check);
    });
    if (object.find("outcome") || (within && expect.checks.empty())) {
        expect.outcome =
            static_cast<Outcome>(object.at("outcome").choice({outcome_names.begin(), outcome_names.end()}));
    }
    return expect.outcome || !expect.checks.empty() ? std::optional(std::move(expect)) : std::nullopt;
}

}  // namespace slosh::level
