#include "level/reader/load_context.h"
#include "slosh/base/trig.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

namespace slosh::level {
namespace {

int read_ticks(const JsonCursor& value) {
    return ticks_in(value.number(0, limits::seconds));
}

void read_plate(LoadContext& context, const JsonCursor& object, Signal& signal) {
    signal.outline = context.read_nonempty_area(object, {"mass", "feels"}, "plate");
    signal.threshold =
        static_cast<float>(object.at("mass").number(1e-6, 1e9, " (a square metre of water is 1)"));
    const std::optional<JsonCursor> feels = object.find("feels");
    const std::size_t choice = feels ? feels->choice({"both", "liquid", "bodies"}) : 0;
    signal.senses_bodies = choice != 1;
    signal.filter.material_set = choice == 2 ? 0 : physics::any_liquid;
    for (physics::MaterialId material_id = 0; material_id < context.level.liquid_count(); ++material_id) {
        if (context.level.liquids[material_id].material.gas)
            signal.filter.material_set &= ~physics::material_bit(material_id);
    }
}

void read_sensor(LoadContext& context, const JsonCursor& object, Signal& signal) {
    signal.outline = context.read_nonempty_area(object, {"fill", "liquid", "dye", "tolerance"}, "sensor");
    signal.filter = read_filter(object, context.level, physics::any_liquid);
    double fill = 0.5;
    read_optional(object, "fill", fill, 0.001, 1);
    const geometry::Outline open =
        object.with_location([&] { return geometry::intersect(signal.outline, context.level.open_area); });
    if (open.empty()) object.fail(ErrorCode::contradiction, "this sensor lies inside a wall");
    signal.threshold = static_cast<float>(fill * geometry::moments_of(open).area);
}

void read_timer(const JsonCursor& object, Signal& signal) {
    object.expect_keys({"wait", "on", "off"});
    if (const std::optional<JsonCursor> wait = object.find("wait")) signal.wait_ticks = read_ticks(*wait);
    if (const std::optional<JsonCursor> on = object.find("on")) {
        signal.on_ticks = ticks_in(on->number(0.01, limits::seconds));
    } else {
        reject_keys(object, {"off"}, R"("on")");
    }
    if (const std::optional<JsonCursor> off = object.find("off")) signal.off_ticks = read_ticks(*off);
}

Signal read_signal(LoadContext& context, const JsonCursor& object) {
    using SignalKind = Signal::Kind;
    constexpr double max_delay_seconds = 60;
    const Names kinds{"plate", "sensor", "turned", "timer", "and", "or", "not", "latch", "delay"};
    Names keys{"id", "at", "by", "reset", "seconds"};
    keys.insert(keys.end(), kinds.begin(), kinds.end());
    object.expect_keys(keys);

    Signal signal;
    object.attempt([&] { signal.id = read_label(object.at("id")); });
    const std::size_t index = object.one_of(kinds);
    const JsonCursor value = object.at(kinds[index]);
    signal.kind = static_cast<Signal::Kind>(index);
    if (signal.kind != SignalKind::turned) reject_keys(object, {"by"}, R"("turned")");
    if (signal.kind != SignalKind::latch) reject_keys(object, {"reset"}, R"("latch")");
    if (signal.kind != SignalKind::delay) reject_keys(object, {"seconds"}, R"("delay")");
    if (signal.kind == SignalKind::plate || signal.kind == SignalKind::sensor)
        reject_keys(object, {"at"}, "a signal that has no shape");
    if (const std::optional<JsonCursor> at = object.find("at")) signal.at = read_point(*at);

    switch (signal.kind) {
        case SignalKind::plate: read_plate(context, value, signal); break;
        case SignalKind::sensor: read_sensor(context, value, signal); break;
        case SignalKind::timer: read_timer(value, signal); break;
        case SignalKind::turned:
            signal.body = context.body_named(value);
            signal.threshold = static_cast<float>(
                to_radians(object.at("by").number(-limits::tilt_degrees, limits::tilt_degrees)));
            if (signal.threshold == 0) object.at("by").fail(ErrorCode::out_of_range, "it must not be 0");
            break;
        case SignalKind::all:
        case SignalKind::any:
            for (const JsonCursor& input : value.one_or_more(limits::signals))
                signal.inputs.push_back(context.signal_named(input));
            break;
        default: signal.inputs = {context.signal_named(value)};
    }
    if (const std::optional<JsonCursor> reset = object.find("reset"))
        signal.inputs.push_back(context.signal_named(*reset));
    if (signal.kind == SignalKind::delay)
        signal.wait_ticks = ticks_in(object.at("seconds").number(0.01, max_delay_seconds));
    return signal;
}

}  // namespace

void read_signals(LoadContext& context) {
    context.root.for_each_item("signals", limits::signals, [&](const JsonCursor& object) {
        context.level.signals.push_back(read_signal(context, object));
    });
}

}  // namespace slosh::level
