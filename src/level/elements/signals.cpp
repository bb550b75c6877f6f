#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/base/trig.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

namespace slosh::level {
namespace {

int read_ticks(const JsonCursor& value) {
    return ticks_in(value.number_in_range());
}

void read_plate(LoadContext& context, const JsonCursor& object, Signal& signal) {
    signal.outline = context.read_nonempty_area(object);
    signal.threshold = static_cast<float>(object.at("mass").number_in_range());
    const std::optional<JsonCursor> feels = object.find("feels");
    const std::size_t choice = feels ? feels->choice() : 0;
    signal.senses_bodies = choice != 1;
    signal.filter.material_set = choice == 2 ? 0 : physics::any_liquid;
    for (physics::MaterialId material_id = 0; material_id < context.level.liquid_count(); ++material_id) {
        if (context.level.liquids[material_id].material.gas)
            signal.filter.material_set &= ~physics::material_bit(material_id);
    }
}

void read_sensor(LoadContext& context, const JsonCursor& object, Signal& signal) {
    signal.outline = context.read_nonempty_area(object);
    signal.filter = read_filter(object, context.level, physics::any_liquid);
    double fill = 0.5;
    read_optional(object, "fill", fill);
    const geometry::Outline open =
        object.with_location([&] { return geometry::intersect(signal.outline, context.level.open_area); });
    if (open.empty()) object.fail(ErrorCode::contradiction, "this sensor lies inside a wall");
    signal.threshold = static_cast<float>(fill * geometry::moments_of(open).area);
}

void read_timer(const JsonCursor& object, Signal& signal) {
    object.expect_described_keys();
    if (const std::optional<JsonCursor> wait = object.find("wait")) signal.wait_ticks = read_ticks(*wait);
    if (const std::optional<JsonCursor> on = object.find("on")) signal.on_ticks = read_ticks(*on);
    if (const std::optional<JsonCursor> off = object.find("off")) signal.off_ticks = read_ticks(*off);
}

Signal read_signal(LoadContext& context, const JsonCursor& object) {
    using SignalKind = Signal::Kind;
    object.expect_described_keys();

    Signal signal;
    object.attempt([&] { signal.id = read_label(object.at("id")); });
    const std::size_t index = object.one_of();
    const JsonCursor value = object.at(object.def().alternatives[index]);
    signal.kind = static_cast<Signal::Kind>(index);
    if (signal.kind == SignalKind::plate || signal.kind == SignalKind::sensor ||
        signal.kind == SignalKind::button)
        reject_keys(object, {"at"}, "a signal that has no shape");
    if (const std::optional<JsonCursor> at = object.find("at")) signal.at = read_point(*at);

    switch (signal.kind) {
        case SignalKind::plate: read_plate(context, value, signal); break;
        case SignalKind::sensor: read_sensor(context, value, signal); break;
        case SignalKind::button: signal.outline = context.read_nonempty_area(value); break;
        case SignalKind::goal: signal.subject = context.goal_named(value); break;
        case SignalKind::timer: read_timer(value, signal); break;
        case SignalKind::turned:
            signal.subject = context.body_named(value);
            signal.threshold = static_cast<float>(to_radians(object.at("by").number_in_range()));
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
    if (signal.kind == SignalKind::delay) signal.wait_ticks = read_ticks(object.at("seconds"));
    read_optional(object, "toggle", signal.toggles);
    read_optional(object, "show", signal.is_shown);
    read_optional(object, "lose", signal.loses);
    object.if_present("message", [&](const JsonCursor& message) { signal.message = read_label(message); });
    return signal;
}

void read_signals(LoadContext& context) {
    context.root.for_each_item("signals", [&](const JsonCursor& object) {
        context.level.signals.push_back(read_signal(context, object));
    });
}

void add_signals(const Level& level, LevelHasher& hasher) {
    hasher.add_unless_empty('s', level.signals, [&](const Signal& signal) {
        hasher.add(signal.kind, signal.outline, signal.filter, signal.senses_bodies, signal.threshold,
                   signal.subject, signal.wait_ticks, signal.on_ticks, signal.off_ticks, signal.inputs);
        if (signal.toggles || signal.loses) hasher.add('b', signal.toggles, signal.loses);
    });
}

std::vector<KeyDef> describe_signal_keys() {
    const KeyDef input = key::reference("", "", "signals");
    return {
        key::id("signals", "bell"),
        key::object("plate",
                    "It is on while the liquid in a shape, and the free bodies that touch the shape, have "
                    "enough mass. Gas weighs nothing.",
                    {
                        key::number("mass", "The mass that switches it on.")
                            .in("(a square metre of water is 1)")
                            .from_to(1e-6, 1e9)
                            .required()
                            .example("0.2"),
                        key::choice("feels", "What it weighs.", {"both", "liquid", "bodies"}),
                    })
            .with_shape(),
        key::object("sensor", "It is on while liquid fills enough of a shape.",
                    {
                        key::number("fill", "The share of the shape that must be filled.")
                            .from_to(0.001, 1)
                            .defaults_to(0.5),
                        key::liquid("Only this liquid counts. By default any liquid does."),
                        key::dye("dye", "Only liquid of this dye counts."),
                        key::tolerance(),
                    })
            .with_shape(),
        key::reference("turned", "It is on while the body with this id has turned as far as `by`.", "bodies"),
        key::number("by", "The angle for `turned`, anticlockwise. It must not be 0.")
            .in("degrees")
            .from_to(-limits::tilt_degrees, limits::tilt_degrees)
            .example("90")
            .always_with("turned")
            .rotation(),
        key::object("timer", "It is on by the clock.",
                    {
                        key::duration("wait", "The time before it is first on.").defaults_to(0),
                        key::duration("on", "How long it is on. By default it stays on.")
                            .from_to(0.01, limits::seconds)
                            .example("2"),
                        key::duration("off", "How long it is then off. With this key, it repeats.")
                            .example("2")
                            .only_with("on"),
                    })
            .example(R"({"on": 2, "off": 2})"),
        key::one_or_more("and", "It is on while all of these signals are on.", input, limits::signals),
        key::one_or_more("or", "It is on while any of these signals is on.", input, limits::signals),
        key::reference("not", "It is on while this signal is off.", "signals"),
        key::reference("latch", "It is on from the moment when this signal is first on.", "signals"),
        key::reference("reset", "A signal that switches the `latch` off. The reset wins a tie.", "signals")
            .only_with("latch"),
        key::reference("delay", "It is as this signal was `seconds` ago.", "signals"),
        key::duration("seconds", "The length of the `delay`.").from_to(0.01, 60).always_with("delay"),
        key::object("button", "It is on while the player presses a shape.").with_shape(),
        key::flag("toggle", "Each press of the `button` switches it on or off.").only_with("button"),
        key::reference("goal", "It is on while the goal with this id is met.", "goals"),
        key::flag("lose", "The level is lost as soon as this signal is on."),
        key::text("message", "A sentence that tells the player why the level is lost.")
            .example(R"("The cat got wet.")")
            .only_with("lose")
            .cosmetic(),
        key::flag("show", "The player sees its wires, and its badge if it has no shape.").cosmetic(),
        key::position("at", "Where its badge is drawn, if it has no shape.").cosmetic(),
    };
}

}  // namespace

ElementDef describe_signals() {
    // The alternatives are in the order of Signal::Kind.
    const KeyDef signal =
        key::object("signal",
                    "A signal is on or off. Another element names it as its `when`, and then works only "
                    "while it is on.",
                    describe_signal_keys())
            .one_of({"plate", "sensor", "turned", "timer", "and", "or", "not", "latch", "delay", "button",
                     "goal"})
            .exclusive({"at", "plate"})
            .exclusive({"at", "sensor"})
            .exclusive({"at", "button"})
            .example(R"({"id": "clock", "timer": {"on": 2, "off": 2}})");
    return {
        .key = key::list("signals", signal.doc, signal, limits::signals),
        .palette =
            {
                {PaletteEntry::Category::signals, "Plate", R"({"id": "", "plate": {"mass": 0.2}})",
                 "On under a weight."},
                {PaletteEntry::Category::signals, "Sensor", R"({"id": "", "sensor": {}})",
                 "On while liquid fills it."},
                {PaletteEntry::Category::signals, "Button", R"({"id": "", "button": {}})",
                 "On while the player presses it."},
                {PaletteEntry::Category::signals, "Filled", R"({"id": "", "goal": "", "at": 0})",
                 "On while a goal is met. Wire the goal to it."},
                {PaletteEntry::Category::signals, "Timer",
                 R"({"id": "", "timer": {"on": 2, "off": 2}, "at": 0})", "On and off by the clock."},
                {PaletteEntry::Category::signals, "Turned", R"({"id": "", "turned": "", "by": 90, "at": 0})",
                 "On once a body has turned. Wire the body to it."},
                {PaletteEntry::Category::signals, "And", R"({"id": "", "and": [], "at": 0})",
                 "On while all that are wired to it are."},
                {PaletteEntry::Category::signals, "Or", R"({"id": "", "or": [], "at": 0})",
                 "On while any that is wired to it is."},
                {PaletteEntry::Category::signals, "Not", R"({"id": "", "not": "", "at": 0})",
                 "On while what is wired to it is off."},
                {PaletteEntry::Category::signals, "Latch", R"({"id": "", "latch": "", "at": 0})",
                 "The first wire switches it on for good, and a second off."},
                {PaletteEntry::Category::signals, "Delay",
                 R"({"id": "", "delay": "", "seconds": 1, "at": 0})",
                 "It follows what is wired to it, late."},
            },
        .phase = ElementDef::ReadPhase::observers,
        .read = read_signals,
        .add_to_digest = add_signals};
}

}  // namespace slosh::level
