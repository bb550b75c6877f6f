#include "reading.h"
#include "slosh/core/trig.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

namespace slosh {
namespace {

int read_ticks(const Value& value) {
    return ticks_in(value.number(0, limits::seconds));
}

void read_plate(Reading& reading, const Value& object, Signal& signal) {
    signal.outline = reading.area_on_board(object, {"mass", "feels"}, "plate");
    signal.threshold =
        static_cast<float>(object.at("mass").number(1e-6, 1e9, " (a square metre of water is 1)"));
    const std::optional<Value> feels = object.find("feels");
    const std::size_t choice = feels ? feels->choice({"both", "liquid", "bodies"}) : 0;
    signal.feels_bodies = choice != 1;
    signal.sieve.kinds = choice == 2 ? 0 : any_liquid;
    for (Kind kind = 0; kind < reading.level.kind_count(); ++kind) {
        if (reading.level.liquids[kind].material.gas) signal.sieve.kinds &= ~only(kind);
    }
}

void read_sensor(Reading& reading, const Value& object, Signal& signal) {
    signal.outline = reading.area_on_board(object, {"fill", "liquid", "dye", "tolerance"}, "sensor");
    signal.sieve = read_sieve(object, reading.level, any_liquid);
    double fill = 0.5;
    read_optional(object, "fill", fill, 0.001, 1);
    const Outline open = object.blame([&] { return intersect(signal.outline, reading.level.room); });
    if (open.empty()) object.fail(Fault::contradiction, "this sensor lies inside a wall");
    signal.threshold = static_cast<float>(fill * moments_of(open).area);
}

void read_timer(const Value& object, Signal& signal) {
    object.expect_keys({"wait", "on", "off"});
    if (const std::optional<Value> wait = object.find("wait")) signal.wait_ticks = read_ticks(*wait);
    if (const std::optional<Value> on = object.find("on")) {
        signal.on_ticks = ticks_in(on->number(0.01, limits::seconds));
    } else {
        refuse(object, {"off"}, R"("on")");
    }
    if (const std::optional<Value> off = object.find("off")) signal.off_ticks = read_ticks(*off);
}

Signal read_signal(Reading& reading, const Value& object) {
    using Is = Signal::Kind;
    constexpr double longest_delay = 60;
    const Names kinds{"plate", "sensor", "turned", "timer", "and", "or", "not", "latch", "delay"};
    Names keys{"id", "at", "by", "reset", "seconds"};
    keys.insert(keys.end(), kinds.begin(), kinds.end());
    object.expect_keys(keys);

    Signal signal;
    object.attempt([&] { signal.id = read_label(object.at("id")); });
    const std::size_t index = object.one_of(kinds);
    const Value value = object.at(kinds[index]);
    signal.kind = static_cast<Signal::Kind>(index);
    if (signal.kind != Is::turned) refuse(object, {"by"}, R"("turned")");
    if (signal.kind != Is::latch) refuse(object, {"reset"}, R"("latch")");
    if (signal.kind != Is::delay) refuse(object, {"seconds"}, R"("delay")");
    if (signal.kind == Is::plate || signal.kind == Is::sensor)
        refuse(object, {"at"}, "a signal that has no shape");
    if (const std::optional<Value> at = object.find("at")) signal.at = read_point(*at);

    switch (signal.kind) {
        case Is::plate: read_plate(reading, value, signal); break;
        case Is::sensor: read_sensor(reading, value, signal); break;
        case Is::timer: read_timer(value, signal); break;
        case Is::turned:
            signal.body = reading.body_named(value);
            signal.threshold = static_cast<float>(
                to_radians(object.at("by").number(-limits::tilt_degrees, limits::tilt_degrees)));
            if (signal.threshold == 0) object.at("by").fail(Fault::out_of_range, "it must not be 0");
            break;
        case Is::all:
        case Is::any:
            for (const Value& input : value.one_or_more(limits::signals))
                signal.inputs.push_back(reading.signal_named(input));
            break;
        default: signal.inputs = {reading.signal_named(value)};
    }
    if (const std::optional<Value> reset = object.find("reset"))
        signal.inputs.push_back(reading.signal_named(*reset));
    if (signal.kind == Is::delay)
        signal.wait_ticks = ticks_in(object.at("seconds").number(0.01, longest_delay));
    return signal;
}

}  // namespace

void read_signals(Reading& reading) {
    reading.root.each("signals", limits::signals, [&](const Value& object) {
        reading.level.signals.push_back(read_signal(reading, object));
    });
}

}  // namespace slosh
