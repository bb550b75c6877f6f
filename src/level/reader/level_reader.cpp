#include "level/reader/load_context.h"
#include "level/reader/prefab_expander.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>

namespace slosh::level {
namespace {

constexpr int level_format = 1;

Vec2 read_size(const JsonCursor& value, double spacing) {
    const std::vector<JsonCursor> items = value.tuple(2, "[width, height]");
    const DVec2 size{items[0].number(), items[1].number()};
    const DVec2 size_in_spacings = size / spacing;
    constexpr double slack = 1.0001;  // A side exactly at the limit passes despite rounding.
    if (std::min(size_in_spacings.x, size_in_spacings.y) * slack < limits::least_side) {
        value.fail(ErrorCode::out_of_range, "each side must be at least {:g} m ({:g} times the spacing)",
                   limits::least_side * spacing, limits::least_side);
    }
    if (std::max(size_in_spacings.x, size_in_spacings.y) > limits::side * slack ||
        size_in_spacings.x * size_in_spacings.y > limits::board_area * slack) {
        value.fail(ErrorCode::over_limit,
                   "at a spacing of {:g}, the limits are {:g} m a side and {:g} m² in all", spacing,
                   limits::side * spacing, limits::board_area * square(spacing));
    }
    return size;
}

double read_fraction(const JsonCursor& value) {
    if (value.number() > 1 && value.number() <= 100)
        value.fail(ErrorCode::out_of_range, "a share is from 0 to 1; for {:g}% write {:g}", value.number(),
                   value.number() / 100);
    return value.number(0, 1);
}

MedalTargets read_medal_targets(const JsonCursor& medals) {
    medals.expect_keys({"saved", "seconds"});
    MedalTargets targets;
    medals.if_present("saved", [&](const JsonCursor& saved) { targets.saved = read_fraction(saved); });
    medals.if_present("seconds", [&](const JsonCursor& seconds) {
        targets.ticks = ticks_in(seconds.number(0, limits::seconds));
    });
    return targets;
}

void reject_other_formats(const JsonCursor& root) {
    if (root.find("level") && !root.find("size")) {
        root.fail(ErrorCode::wrong_type, "this is a replay, where a level is needed; {}",
                  root.file_name().ends_with(".replay.json")
                      ? "name its level instead (`run` takes a replay with --script)"
                      : "a replay's name ends in .replay.json");
    }
    reject_newer_format(root, level_format);
}

Level read_settings(const JsonCursor& root) {
    reject_other_formats(root);
    expect_format(
        root, level_format,
        {"format",  "name",   "hint",    "size",    "view",    "gravity",   "max_tilt", "spacing", "walls",
         "pools",   "bodies", "drains",  "goals",   "liquids", "reactions", "ropes",    "signals", "taps",
         "grates",  "fans",   "magnets", "heaters", "coolers", "painters",  "stars",    "medals",  "freezers",
         "warmers", "flood",  "jets",    "groups",  "copies",  "idea",      "theme"});
    Level level;
    root.attempt([&] { level.name = read_label(root.at("name")); });
    root.if_present("hint", [&](const JsonCursor& hint) { level.hint = read_label(hint); });
    root.if_present("idea", [&](const JsonCursor& idea) { level.idea = read_label(idea); });
    root.if_present("theme", [&](const JsonCursor& theme) {
        level.theme = static_cast<Theme>(theme.choice({theme_names.begin(), theme_names.end()}));
    });
    root.if_present("medals",
                    [&](const JsonCursor& medals) { level.medal_targets = read_medal_targets(medals); });
    root.if_present("view", [&](const JsonCursor& view) {
        level.view = static_cast<View>(view.choice({"side", "top"}));
    });
    read_optional(root, "gravity", level.gravity, 0, limits::gravity);
    read_optional(root, "max_tilt", level.max_tilt, 0, 180);
    read_optional(root, "spacing", level.spacing, limits::least_spacing, limits::most_spacing);
    level.size = Vec2(1000 * level.spacing);  // This fallback lets reading continue if the size is invalid.
    root.attempt([&] { level.size = read_size(root.at("size"), level.spacing); });
    return level;
}

void read_walls(LoadContext& context, const JsonCursor& list) {
    Level& level = context.level;
    geometry::Drawing walls;
    for (const JsonCursor& wall : list.items(limits::points))
        wall.attempt([&] { walls.add(context.shapes.read(wall, {})); });
    walls = list.with_location(
        [&] { return geometry::cropped(walls, level.board().expanded(8 * level.spacing)); });
    context.count_edge_length(walls, list);
    level.walls = context.shapes.finish(walls, list);
    level.open_area =
        list.with_location([&] { return geometry::subtract(level.open_area, level.walls.outline); });
}

void read_pools(LoadContext& context, const JsonCursor& list) {
    std::vector<std::pair<geometry::Drawing, physics::ParticleMaterial>> runs;
    context.root.for_each_item("pools", limits::pools, [&](const JsonCursor& pool) {
        const geometry::Drawing drawing = context.shapes.read(pool, {"liquid", "dye"});
        const physics::ParticleMaterial material = context.read_material(pool);
        if (runs.empty() || runs.back().second != material) runs.emplace_back(geometry::Drawing(), material);
        runs.back().first.add(drawing);
    });
    for (const auto& [drawing, material] : runs) {
        geometry::Outline outline = context.shapes.clip_to_board(drawing, list, context.level.board());
        check_on_grid(outline, context.level, list);
        if (!outline.empty()) context.level.pools.emplace_back(std::move(outline), material);
    }
}

// This limit also bounds the work of filling pools that overlap.
void check_particles(const LoadContext& context) {
    const double particles = context.level.max_particles();
    if (particles <= static_cast<double>(limits::particles) + 1) return;
    context.root.at(context.level.taps.empty() ? "pools" : "taps")
        .report(ErrorCode::over_limit, "{:.0f} particles are more than the limit of {}; raise the spacing",
                particles, limits::particles);
}

void read_need(const JsonCursor& object, const Level& level, Goal& goal) {
    const std::string& name = level.liquids[goal.liquid].id;
    if (const std::optional<JsonCursor> amount = object.find("amount")) {
        if (object.find("need"))
            amount->fail(ErrorCode::contradiction, R"(give a "need" or an "amount", not both)");
        goal.amount = amount->number(0, limits::board_area * square(level.spacing));
    } else {
        goal.need = read_fraction(object.at("need"));
    }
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
    goal.outline = context.read_nonempty_area(
        object, {"id", "liquid", "need", "amount", "dye", "tolerance", "purity", "body"}, "goal");
    object.attempt([&] { goal.id = read_label(object.at("id")); });
    if (const std::optional<JsonCursor> body = object.find("body")) {
        reject_keys(object, {"liquid", "need", "amount", "dye", "tolerance", "purity"},
                    R"(a goal that has no "body")");
        goal.body = context.body_named(*body);
        return goal;
    }
    object.if_present("liquid", [&](const JsonCursor& liquid) { goal.liquid = read_liquid(liquid, level); });
    goal.filter = read_filter(object, level, physics::material_bit(physics::materials::water));
    read_optional(object, "purity", goal.purity, 0, 1);
    read_need(object, level, goal);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const geometry::Outline& other = level.goals[i].outline;
        if (!geometry::bounds_of(other).overlaps(geometry::bounds_of(goal.outline))) continue;
        if (!object.with_location([&] { return geometry::intersect(other, goal.outline); }).empty())
            goal.overlaps.push_back(i);
    }
    return goal;
}

// Reads a level. This expands the copies of groups into the document's lists.
Level load_level_document(JsonDocument& document) {
    const JsonCursor root(document);
    Level settings = read_settings(root);
    expand_copies(document, settings.spacing);
    LoadContext context(root, std::move(settings));
    Level& level = context.level;
    level.open_area = {geometry::corners_of(level.board())};
    root.if_present("walls", [&](const JsonCursor& walls) { read_walls(context, walls); });
    level.body_open_area = level.open_area;
    root.attempt([&] { read_flood(context); });
    read_liquids(context);
    root.if_present("pools", [&](const JsonCursor& pools) { read_pools(context, pools); });
    read_bodies(context);
    read_ropes(context);
    read_machines(context);
    check_particles(context);
    read_reactions(context);
    if (level.flood) read_jets_and_check_inks(context);
    read_signals(context);
    root.for_each_item("drains", limits::drains, [&](const JsonCursor& drain) {
        level.drains.push_back(context.read_area(drain, {}));
    });
    root.for_each_item("goals", limits::goals,
                       [&](const JsonCursor& goal) { level.goals.push_back(read_goal(context, goal)); });
    read_ids(root.items_at("goals", limits::goals));
    return std::move(level);
}

}  // namespace

Level parse_level(std::string_view bytes, const std::string& file_name) {
    JsonDocument document = parse_json_document(bytes, file_name);
    return load_level_document(document);
}

ValidationResult validate(Node root, const std::string& file_name) {
    JsonDocument document{file_name, std::move(root)};
    std::optional<Level> level;
    std::vector<Problem> problems = collect_problems([&](std::vector<Problem>& found) {
        document.problems = &found;
        level = load_level_document(document);
    });
    if (!problems.empty()) level.reset();
    return {std::move(level), std::move(document.root), std::move(problems)};
}

void expect_level(const Node& root, const std::string& file_name) {
    JsonDocument header{file_name, {root.kind, root.line, root.number, root.text}};
    for (const std::string_view key : {"format", "level", "size"}) {
        if (const Node* const member = root.find(key)) header.root.children.push_back(*member);
    }
    reject_other_formats(JsonCursor(header));
}

Level read_level(const std::filesystem::path& file) {
    return parse_level(read_json_bytes(file), file.string());
}

}  // namespace slosh::level
