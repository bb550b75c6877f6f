#include "expectation_reader.h"

#include "reading.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <limits>

namespace slosh {
namespace {

using Measure = Check::Measure;
using When = Check::When;

constexpr double usual_seconds = 60;
constexpr double endless = std::numeric_limits<double>::infinity();

/// The range of values that a measure can take, and the default tolerance for `is`.
struct Scale {
    double least;
    double most;
    double tolerance;
    std::string_view note;
};

Scale scale_of(Measure measure) {
    switch (measure) {
        case Measure::region:
        case Measure::lost: return {0, 1, 0.01, " (a share)"};
        case Measure::goal: return {0, endless, 0.01, " (1 is full)"};
        case Measure::angle: return {-endless, endless, 1, ""};
        case Measure::event: return {0, endless, 0, " (a count)"};
        default: return {-endless, endless, 0.05, ""};
    }
}

int read_time(const Value& value) {
    return ticks_in(value.number(0, limits::seconds));
}

void read_span(const Value& object, int within_ticks, Check& check) {
    check.when = static_cast<When>(object.one_of({"at", "by", "always"}));
    if (check.when != When::at) refuse(object, {"slack"}, R"("at")");
    if (check.when == When::at) refuse(object, {"from"}, R"("by" or "always")");
    if (check.when != When::always) refuse(object, {"until"}, R"("always")");

    if (const std::optional<Value> from = object.find("from")) check.first_tick = read_time(*from);
    if (check.when == When::at) {
        const std::optional<Value> slack = object.find("slack");
        const int tick = read_time(object.at("at"));
        const int spread = slack ? read_time(*slack) : 0;
        check.first_tick = std::max(tick - spread, 0);
        check.last_tick = tick + spread;
    } else if (check.when == When::by) {
        check.last_tick = read_time(object.at("by"));
    } else if (const Value always = object.at("always"); !always.flag()) {
        always.fail(Fault::contradiction, R"(it can only be true; for "never", give the opposite bound)");
    } else if (const std::optional<Value> until = object.find("until")) {
        check.last_tick = read_time(*until);
    }
    if (const int last = check.last_tick.value_or(within_ticks); check.first_tick > last) {
        object.at("from").fail(Fault::out_of_order, "the check ends before this, at {:g} s",
                               seconds_in(last));
    }
}

template <class Thing>
std::size_t read_subject(const Value& value, const std::vector<Thing>& things, std::string_view kind) {
    Names ids;
    for (const Thing& thing : things) ids.emplace_back(thing.id);
    return value.id_among(ids, kind);
}

void read_event(const Value& object, const Level& level, Check& check) {
    check.event =
        static_cast<Event::Kind>(object.at("event").choice({event_names.begin(), event_names.end()}));
    const std::optional<Value> of = object.find("of");
    if (!of) return;
    switch (check.event) {
        case Event::Kind::filled:
        case Event::Kind::emptied: check.subject = read_subject(*of, level.goals, "goal"); break;
        case Event::Kind::on:
        case Event::Kind::off: check.subject = read_subject(*of, level.signals, "signal"); break;
        case Event::Kind::broke:
        case Event::Kind::swallowed: check.subject = read_subject(*of, level.bodies, "body"); break;
        default: of->fail(Fault::contradiction, "this event is of nothing that has an id");
    }
}

void read_measure(const Value& object, const Level& level, ShapeReader& shapes, Check& check) {
    const Names names{"region", "goal", "lost", "place", "x", "y", "angle", "event"};
    const std::size_t index = object.one_of(names);
    const Value value = object.at(names[index]);
    check.measure = static_cast<Measure>(index);
    if (check.measure != Measure::region) refuse(object, {"liquid"}, R"("region")");
    if (check.measure != Measure::event) refuse(object, {"of"}, R"("event")");
    switch (check.measure) {
        case Measure::region:
            check.region = shapes.on_board(shapes.read(value, {}), value, level.board());
            if (check.region.empty()) value.fail(Fault::contradiction, "this region lies outside the board");
            if (const std::optional<Value> liquid = object.find("liquid"))
                check.liquid = read_liquid(*liquid, level);
            break;
        case Measure::goal: check.subject = read_subject(value, level.goals, "goal"); break;
        case Measure::lost:
            check.liquid = read_liquid(value, level);
            if (!has(level.given_kinds(), *check.liquid))
                value.fail(Fault::nothing_to_check, "no pool or tap has any, so none can be lost");
            break;
        case Measure::event: read_event(object, level, check); break;
        default: check.subject = read_subject(value, level.bodies, "body");
    }
}

void read_bounds(const Value& object, Check& check) {
    const Scale scale = scale_of(check.measure);
    const auto bound = [&](std::string_view key) -> std::optional<double> {
        const std::optional<Value> value = object.find(key);
        return value ? std::optional(value->number(scale.least, scale.most, scale.note)) : std::nullopt;
    };
    if (check.measure == Measure::place) {
        refuse(object, {"at_least", "at_most"}, R"(a number, such as "x" or "y")");
        check.place = read_point(object.at("is"));
        check.most = 0;
    } else if (object.find("is")) {
        refuse(object, {"at_least", "at_most"}, R"(no "is")");
        check.least = check.most = bound("is");
    } else {
        check.least = bound("at_least");
        check.most = bound("at_most");
    }
    if (!check.least && !check.most) {
        if (check.measure != Measure::event || check.when == When::always)
            object.fail(Fault::missing_key, R"(it needs "is", "at_least" or "at_most")");
        check.least = 1;
    }
    if (check.measure == Measure::event && check.last_tick == check.first_tick)
        object.fail(Fault::nothing_to_check,
                    R"(events are counted over a span of time; use "by", or give a "slack")");
    if (check.measure == Measure::event && check.when == When::always && check.least > 0)
        object.fail(Fault::contradiction, R"(a count starts at 0, so it cannot always be more; use "by")");
    if (object.find("is")) check.tolerance = scale.tolerance;
    if (const std::optional<Value> tolerance = object.find("tolerance"))
        check.tolerance = tolerance->number(0, endless);

    if (check.least.value_or(-endless) > check.most.value_or(endless))
        object.fail(Fault::contradiction, R"("at_least" is above "at_most")");
    if (check.least.value_or(-endless) - check.tolerance <= scale.least &&
        check.most.value_or(endless) + check.tolerance >= scale.most) {
        object.fail(Fault::nothing_to_check,
                    "every value is within these bounds, so there is nothing to check");
    }
}

}  // namespace

std::optional<Expectation> read_expectation(const Value& object, const Level& level) {
    object.expect_keys({"outcome", "within", "checks"});
    const std::optional<Value> within = object.find("within");
    Expectation expect{{}, ticks_in(within ? within->number(0.01, limits::seconds) : usual_seconds), {}};

    ShapeReader shapes(level.spacing);
    object.each("checks", limits::checks, [&](const Value& item) {
        item.expect_keys({"at",     "by",   "always", "slack",    "from",    "until",    "region",
                          "liquid", "goal", "lost",   "place",    "x",       "y",        "angle",
                          "event",  "of",   "is",     "at_least", "at_most", "tolerance"});
        Check& check = expect.checks.emplace_back();
        check.line = item.line();
        read_span(item, expect.within_ticks, check);
        read_measure(item, level, shapes, check);
        read_bounds(item, check);
    });
    if (object.find("outcome") || (within && expect.checks.empty())) {
        expect.outcome =
            static_cast<Outcome>(object.at("outcome").choice({outcome_names.begin(), outcome_names.end()}));
    }
    return expect.outcome || !expect.checks.empty() ? std::optional(std::move(expect)) : std::nullopt;
}

}  // namespace slosh
