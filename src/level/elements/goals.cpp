#include "level/describe/element_list.h"
#include "level/describe/level_hasher.h"
#include "level/reader/load_context.h"
#include "slosh/level/element.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

void read_need(const LoadContext& context, const JsonCursor& object, Goal& goal) {
    const Level& level = context.level;
    const std::string& name = level.liquids[goal.liquid].id;
    if (const std::optional<JsonCursor> amount = object.find("amount")) {
        if (object.find("need"))
            amount->fail(ErrorCode::contradiction, R"(give a "need" or an "amount", not both)");
        goal.amount = context.read_number(*amount);
    } else {
        goal.need = read_fraction(object.at("need"));
    }
    object.if_present("at_most", [&](const JsonCursor& limit) {
        goal.at_most = goal.amount ? context.read_number(limit) : read_fraction(limit);
        if (*goal.at_most <= goal.amount.value_or(goal.need))
            limit.fail(ErrorCode::contradiction, R"(it must be more than the "{}")",
                       goal.amount ? "amount" : "need");
    });
    if (has_liquid_errors(object)) return;
    if (!physics::has_material(level.materials, goal.liquid))
        object.fail(ErrorCode::contradiction,
                    "this goal needs {}, but no pool on the board, tap or reaction gives any", name);
    if (!goal.amount && !physics::has_material(level.supplied_materials(), goal.liquid))
        object.at("need").fail(ErrorCode::contradiction,
                               R"(there is no {} at the start to take a share of; give an "amount")", name);
}

Goal read_goal(LoadContext& context, const JsonCursor& object) {
    const Level& level = context.level;
    Goal goal;
    goal.outline = context.read_nonempty_area(object);
    object.attempt([&] { goal.id = read_label(object.at("id")); });
    object.if_present("for",
                      [&](const JsonCursor& who) { goal.character = static_cast<Character>(who.choice()); });
    object.if_present("seat", [&](const JsonCursor& seat) { goal.seat = context.read_position_near(seat); });
    object.if_present("bubble", [&](const JsonCursor& at) { goal.bubble = context.read_position_near(at); });
    read_optional(object, "keep", goal.keeps);
    object.if_present("after", [&](const JsonCursor& after) { goal.after = context.goal_named(after); });
    if (const std::optional<JsonCursor> body = object.find("body")) {
        reject_keys(object, {"liquid", "need", "amount", "dye", "tolerance", "purity", "at_most"},
                    R"(a goal that has no "body")");
        goal.body = context.body_named(*body);
        return goal;
    }
    object.if_present("liquid", [&](const JsonCursor& liquid) { goal.liquid = read_liquid(liquid, level); });
    goal.filter = read_filter(object, level, physics::material_bit(physics::materials::water));
    read_optional(object, "purity", goal.purity);
    read_need(context, object, goal);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const geometry::Outline& other = level.goals[i].outline;
        if (!geometry::bounds_of(other).overlaps(geometry::bounds_of(goal.outline))) continue;
        if (!object.with_location([&] { return geometry::intersect(other, goal.outline); }).empty())
            goal.overlaps.push_back(i);
    }
    return goal;
}

void check_order(const std::vector<Goal>& goals, std::span<const JsonCursor> objects) {
    if (goals.size() != objects.size()) return;  // An error has been reported already.
    for (std::size_t i = 0; i < goals.size(); ++i) {
        std::optional<std::size_t> earlier = goals[i].after;
        for (std::size_t step = 0; earlier && earlier != i && step < goals.size(); ++step)
            earlier = goals[*earlier].after;
        if (earlier == i)
            objects[i].at("after").fail(ErrorCode::contradiction, "this goal would have to wait for itself");
    }
}

void read_goals(LoadContext& context) {
    context.root.for_each_item(
        "goals", [&](const JsonCursor& goal) { context.level.goals.push_back(read_goal(context, goal)); });
    check_order(context.level.goals, context.root.items_at("goals"));
}

void add_goals(const Level& level, LevelHasher& hasher) {
    hasher.add_list(level.goals, [&](const Goal& goal) {
        hasher.add(goal.outline, goal.need, goal.amount, goal.filter, goal.purity, goal.body);
        if (goal.at_most || goal.after || goal.keeps) hasher.add('G', goal.at_most, goal.after, goal.keeps);
    });
}

// Beside an `amount`, the upper limit is an area too.
void scale_goal_limit(Node& goal, const Placement& placement, double /*spacing*/) {
    const std::optional<double> limit = goal["at_most"].as_number();
    if (limit && goal.find("amount") != nullptr && placement.scale != 1)
        goal.set("at_most", Node::of(rounded(*limit * square(placement.scale), placement.decimals())));
}

Range amount_range(const Level& level) {
    return {0, limits::board_area * square(level.spacing)};
}

}  // namespace

ElementDef describe_goals() {
    KeyDef goal =
        key::object(
            "goal",
            "A goal is a shape that must hold liquid, or a body. A level is won when all its goals have been "
            "met together for half a second. A level without goals never ends.",
            {
                key::id("goals", "cup"),
                key::liquid("The liquid that it must hold.").defaults_to(R"("water")"),
                key::number("need",
                            "The share that it must hold, of all that pools and taps have of its liquid at "
                            "the start.")
                    .from_to(0, 1)
                    .example("0.6"),
                key::number("amount", "The area of liquid that it must hold.")
                    .in("m²")
                    .limited_by(amount_range)
                    .example("0.5"),
                key::number("at_most",
                            "With more than this in it, the goal is not met. It is a share beside a `need`, "
                            "and an area beside an `amount`.")
                    .limited_by(amount_range)
                    .example("0.9"),
                key::flag("keep",
                          "Once it has been met for half a second, it stays met, and its liquid may go on to "
                          "other goals."),
                key::reference("after",
                               "The id of another goal. Nothing in this one counts unless that one is met.",
                               "goals"),
                key::dye("dye", "Only liquid of this dye counts."),
                key::tolerance(),
                key::number("purity", "The smallest share, of all liquid in the goal, that must count.")
                    .from_to(0, 1)
                    .defaults_to(0),
                key::reference(
                    "body",
                    "The id of a body whose centre of mass must be in the goal, in place of any liquid.",
                    "bodies"),
                key::optional_choice("for",
                                     "Who waits for it to be met. By default, that suits what it needs.",
                                     {character_names.begin(), character_names.end()})
                    .cosmetic(),
                key::position("bubble",
                              "Where the bubble that shows its progress is. By default it is at one side.")
                    .cosmetic(),
                key::position("seat", "Where they stand. By default it is at the bottom of the goal.")
                    .cosmetic(),
            })
            .with_shape()
            .one_of({"need", "amount", "body"});
    for (const std::string_view other : {"liquid", "dye", "tolerance", "purity", "at_most"})
        goal.exclusive({"body", other});
    return {.key = key::list("goals", goal.doc, goal, limits::goals),
            .palette = {{PaletteEntry::Category::board, "Goal", R"({"id": "", "liquid": "", "need": 0.6})",
                         "It must hold a share of the liquid."}},
            .phase = ElementDef::ReadPhase::observers,
            .read = read_goals,
            .add_to_digest = add_goals,
            .finish_transform = scale_goal_limit};
}

}  // namespace slosh::level
