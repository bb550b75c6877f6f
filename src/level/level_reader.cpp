#include "groups.h"
#include "reading.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr int level_format = 1;

Vec2 read_size(const Value& value, double spacing) {
    const std::vector<Value> items = value.tuple(2, "[width, height]");
    const DVec2 size{items[0].number(), items[1].number()};
    const DVec2 across = size / spacing;
    constexpr double slack = 1.0001;  // A side exactly at the limit passes despite rounding.
    if (std::min(across.x, across.y) * slack < limits::least_side) {
        value.fail(Fault::out_of_range, "each side must be at least {:g} m ({:g} times the spacing)",
                   limits::least_side * spacing, limits::least_side);
    }
    if (std::max(across.x, across.y) > limits::side * slack ||
        across.x * across.y > limits::board_area * slack) {
        value.fail(Fault::over_limit, "at a spacing of {:g}, the limits are {:g} m a side and {:g} m² in all",
                   spacing, limits::side * spacing, limits::board_area * square(spacing));
    }
    return size;
}

double read_share(const Value& value) {
    if (value.number() > 1 && value.number() <= 100)
        value.fail(Fault::out_of_range, "a share is from 0 to 1; for {:g}% write {:g}", value.number(),
                   value.number() / 100);
    return value.number(0, 1);
}

Par read_par(const Value& medals) {
    medals.expect_keys({"saved", "seconds"});
    Par par;
    medals.with("saved", [&](const Value& saved) { par.saved = read_share(saved); });
    medals.with("seconds",
                [&](const Value& seconds) { par.ticks = ticks_in(seconds.number(0, limits::seconds)); });
    return par;
}

void refuse_strangers(const Value& root) {
    if (root.find("level") && !root.find("size")) {
        root.fail(Fault::wrong_type, "this is a replay, where a level is needed; {}",
                  root.file_name().ends_with(".replay.json")
                      ? "name its level instead (`run` takes a replay with --script)"
                      : "a replay's name ends in .replay.json");
    }
    refuse_newer(root, level_format);
}

Level read_settings(const Value& root) {
    refuse_strangers(root);
    expect_format(
        root, level_format,
        {"format",  "name",   "hint",    "size",    "view",    "gravity",   "max_tilt", "spacing", "walls",
         "pools",   "bodies", "drains",  "goals",   "liquids", "reactions", "ropes",    "signals", "taps",
         "grates",  "fans",   "magnets", "heaters", "coolers", "painters",  "stars",    "medals",  "freezers",
         "warmers", "flood",  "jets",    "groups",  "copies",  "idea",      "theme"});
    Level level;
    root.attempt([&] { level.name = read_label(root.at("name")); });
    root.with("hint", [&](const Value& hint) { level.hint = read_label(hint); });
    root.with("idea", [&](const Value& idea) { level.idea = read_label(idea); });
    root.with("theme", [&](const Value& theme) {
        level.theme = static_cast<Theme>(theme.choice({theme_names.begin(), theme_names.end()}));
    });
    root.with("medals", [&](const Value& medals) { level.par = read_par(medals); });
    root.with("view", [&](const Value& view) {
        level.view = static_cast<View>(view.choice({"side", "top"}));
    });
    read_optional(root, "gravity", level.gravity, 0, limits::gravity);
    read_optional(root, "max_tilt", level.max_tilt, 0, 180);
    read_optional(root, "spacing", level.spacing, limits::least_spacing, limits::most_spacing);
    level.size = Vec2(1000 * level.spacing);  // This fallback lets reading continue if the size is invalid.
    root.attempt([&] { level.size = read_size(root.at("size"), level.spacing); });
    return level;
}

void read_walls(Reading& reading, const Value& list) {
    Level& level = reading.level;
    Drawing walls;
    for (const Value& wall : list.items(limits::points))
        wall.attempt([&] { walls.add(reading.shapes.read(wall, {})); });
    walls = list.blame([&] { return cropped(walls, level.board().grown(8 * level.spacing)); });
    reading.count_length(walls, list);
    level.walls = reading.shapes.finish(walls, list);
    level.room = list.blame([&] { return subtract(level.room, level.walls.outline); });
}

void read_pools(Reading& reading, const Value& list) {
    std::vector<std::pair<Drawing, Stuff>> runs;
    reading.root.each("pools", limits::pools, [&](const Value& pool) {
        const Drawing drawing = reading.shapes.read(pool, {"liquid", "dye"});
        const Stuff stuff = reading.stuff_of(pool);
        if (runs.empty() || runs.back().second != stuff) runs.emplace_back(Drawing(), stuff);
        runs.back().first.add(drawing);
    });
    for (const auto& [drawing, stuff] : runs) {
        Outline outline = reading.shapes.on_board(drawing, list, reading.level.board());
        check_on_grid(outline, reading.level, list);
        if (!outline.empty()) reading.level.pools.emplace_back(std::move(outline), stuff);
    }
}

// This limit also bounds the work of filling pools that overlap.
void check_particles(const Reading& reading) {
    const double particles = reading.level.most_particles();
    if (particles <= static_cast<double>(limits::particles) + 1) return;
    reading.root.at(reading.level.taps.empty() ? "pools" : "taps")
        .report(Fault::over_limit, "{:.0f} particles are more than the limit of {}; raise the spacing",
                particles, limits::particles);
}

void read_need(const Value& object, const Level& level, Goal& goal) {
    const std::string& name = level.liquids[goal.liquid].id;
    if (const std::optional<Value> amount = object.find("amount")) {
        if (object.find("need"))
            amount->fail(Fault::contradiction, R"(give a "need" or an "amount", not both)");
        goal.amount = amount->number(0, limits::board_area * square(level.spacing));
    } else {
        goal.need = read_share(object.at("need"));
    }
    if (doubts_liquids(object)) return;
    if (!has(level.kinds, goal.liquid))
        object.fail(Fault::contradiction,
                    "this goal needs {}, but no pool on the board, tap or reaction gives any", name);
    if (!goal.amount && !has(level.given_kinds(), goal.liquid))
        object.at("need").fail(Fault::contradiction,
                               R"(there is no {} at the start to take a share of; give an "amount")", name);
}

Goal read_goal(Reading& reading, const Value& object) {
    const Level& level = reading.level;
    Goal goal;
    goal.outline = reading.area_on_board(
        object, {"id", "liquid", "need", "amount", "dye", "tolerance", "purity", "body"}, "goal");
    object.attempt([&] { goal.id = read_label(object.at("id")); });
    if (const std::optional<Value> body = object.find("body")) {
        refuse(object, {"liquid", "need", "amount", "dye", "tolerance", "purity"},
               R"(a goal that has no "body")");
        goal.body = reading.body_named(*body);
        return goal;
    }
    object.with("liquid", [&](const Value& liquid) { goal.liquid = read_liquid(liquid, level); });
    goal.sieve = read_sieve(object, level, only(kind::water));
    read_optional(object, "purity", goal.purity, 0, 1);
    read_need(object, level, goal);
    for (std::size_t i = 0; i < level.goals.size(); ++i) {
        const Outline& other = level.goals[i].outline;
        if (!bounds_of(other).overlaps(bounds_of(goal.outline))) continue;
        if (!object.blame([&] { return intersect(other, goal.outline); }).empty()) goal.overlaps.push_back(i);
    }
    return goal;
}

// Reads a level. This expands the copies of groups into the document's lists.
Level level_in(Document& document) {
    const Value root(document);
    Level settings = read_settings(root);
    add_copies(document, settings.spacing);
    Reading reading(root, std::move(settings));
    Level& level = reading.level;
    level.room = {corners_of(level.board())};
    root.with("walls", [&](const Value& walls) { read_walls(reading, walls); });
    level.body_room = level.room;
    root.attempt([&] { read_flood(reading); });
    read_liquids(reading);
    root.with("pools", [&](const Value& pools) { read_pools(reading, pools); });
    read_bodies(reading);
    read_ropes(reading);
    read_machines(reading);
    check_particles(reading);
    read_reactions(reading);
    if (level.flood) read_flooded(reading);
    read_signals(reading);
    root.each("drains", limits::drains,
              [&](const Value& drain) { level.drains.push_back(reading.area(drain, {})); });
    root.each("goals", limits::goals,
              [&](const Value& goal) { level.goals.push_back(read_goal(reading, goal)); });
    read_ids(root.items_at("goals", limits::goals));
    return std::move(level);
}

}  // namespace

Level parse_level(std::string_view bytes, const std::string& file_name) {
    Document document = parse_document(bytes, file_name);
    return level_in(document);
}

Proof proofread_level(Node root, const std::string& file_name) {
    Document document{file_name, std::move(root)};
    std::optional<Level> level;
    std::vector<Problem> problems = problems_in([&](std::vector<Problem>& found) {
        document.problems = &found;
        level = level_in(document);
    });
    if (!problems.empty()) level.reset();
    return {std::move(level), std::move(document.root), std::move(problems)};
}

void expect_level(const Node& root, const std::string& file_name) {
    Document heading{file_name, {root.kind, root.line, root.number, root.text}};
    for (const std::string_view key : {"format", "level", "size"}) {
        if (const Node* const member = root.find(key)) heading.root.children.push_back(*member);
    }
    refuse_strangers(Value(heading));
}

Level read_level(const std::filesystem::path& file) {
    return parse_level(read_file(file, limits::file_bytes), file.string());
}

}  // namespace slosh
