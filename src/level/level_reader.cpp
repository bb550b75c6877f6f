#include "shape_reader.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/core/trig.h"
#include "slosh/level/level.h"
#include "slosh/level/limits.h"
#include "slosh/level/tilt.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace slosh {
namespace {

constexpr int level_format = 1;

template <class T>
void read_optional(const Value& object, std::string_view key, T& field, double least, double most) {
    if (const std::optional<Value> value = object.find(key))
        field = static_cast<T>(value->number(least, most));
}

std::string read_label(const Value& value) {
    std::string text(trimmed(value.text()));
    if (text.empty()) value.fail(Fault::empty, "it must not be empty");
    if (text.size() > limits::text_bytes) {
        value.fail(Fault::over_limit, "longer than the limit of {} bytes", limits::text_bytes);
    }
    return text;
}

void read_liquid(const Value& object) {
    if (const std::optional<Value> liquid = object.find("liquid")) liquid->choice({"water"});
}

Vec2 read_size(const Value& value, double spacing) {
    const std::vector<Value> items = value.tuple(2, "[width, height]");
    const DVec2 size{items[0].number(), items[1].number()};
    const DVec2 across = size / spacing;
    constexpr double slack = 1.0001;  // a side of just the limit passes, whatever the rounding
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

Level read_settings(const Value& root) {
    if (root.find("level") && !root.find("size")) {
        root.fail(Fault::wrong_type, "this is a replay, where a level is needed; {}",
                  root.file_name().ends_with(".replay.json")
                      ? "name its level instead (`run` takes a replay with --script)"
                      : "a replay's name ends in .replay.json");
    }
    expect_format(root, level_format,
                  {"format", "name", "hint", "size", "view", "gravity", "max_tilt", "spacing", "walls",
                   "pools", "bodies", "drains", "goals"});
    Level level;
    level.name = read_label(root.at("name"));
    if (const std::optional<Value> hint = root.find("hint")) level.hint = read_label(*hint);
    if (const std::optional<Value> view = root.find("view"))
        level.view = static_cast<View>(view->choice({"side", "top"}));
    read_optional(root, "gravity", level.gravity, 0, limits::gravity);
    read_optional(root, "max_tilt", level.max_tilt, 0, 180);
    read_optional(root, "spacing", level.spacing, limits::least_spacing, limits::most_spacing);
    level.size = read_size(root.at("size"), level.spacing);
    return level;
}

class LevelReader {
public:
    explicit LevelReader(const Value& root)
        : root_(root), level_(read_settings(root)), shapes_(level_.spacing) {}

    Level read() {
        level_.room = {corners_of(level_.board())};
        if (const std::optional<Value> walls = root_.find("walls")) read_walls(*walls);
        if (const std::optional<Value> pools = root_.find("pools")) read_pools(*pools);
        for (const Value& body : root_.items_at("bodies", limits::bodies))
            level_.bodies.push_back(read_body(body));
        for (const Value& drain : root_.items_at("drains", limits::drains)) {
            level_.drains.push_back(on_board(shapes_.read(drain, {}), drain));
        }
        for (const Value& goal : root_.items_at("goals", limits::goals))
            level_.goals.push_back(read_goal(goal));
        return std::move(level_);
    }

private:
    void read_walls(const Value& list) {
        Drawing walls;
        for (const Value& wall : list.items(limits::points)) walls.add(shapes_.read(wall, {}));
        walls = list.blame([&] { return cropped(walls, level_.board().grown(8 * level_.spacing)); });
        count_length(walls, list);
        level_.walls = shapes_.finish(walls, list);
        level_.room = list.blame([&] { return subtract(level_.room, level_.walls.outline); });
    }

    void read_pools(const Value& list) {
        Drawing pools;
        for (const Value& pool : list.items(limits::pools)) {
            pools.add(shapes_.read(pool, {"liquid"}));
            read_liquid(pool);
        }
        level_.water = on_board(pools, list);
        const double particles = moments_of(level_.water).area / square<double>(level_.spacing);
        if (particles > static_cast<double>(limits::particles) + 1) {
            list.fail(Fault::over_limit, "{:.0f} particles are more than the limit of {}; raise the spacing",
                      particles, limits::particles);
        }
    }

    Body read_body(const Value& object) {
        const Drawing drawing =
            shapes_.read(object, {"id", "density", "friction", "bounce", "spin", "slide"});
        count_length(drawing, object);
        Body body;
        body.id = read_id(object, body_ids_);
        body.shape = shapes_.finish(drawing, object);
        check_extent(body.shape, object);
        if (const std::optional<Value> density = object.find("density")) {
            body.density = static_cast<float>(
                density->number(limits::least_density, limits::most_density, " (water is 1)"));
        }
        read_optional(object, "friction", body.friction, 0, 10);
        read_optional(object, "bounce", body.bounce, 0, 1);
        read_drive(object, body);
        return body;
    }

    void check_extent(const Shape& shape, const Value& object) {
        if (moments_of(shape.outline).area < square(level_.spacing / 10)) {
            object.fail(Fault::no_area, "a body needs an area of at least {:.2g} m²",
                        square(level_.spacing / 10));
        }
        const Box bounds = bounds_of(shape.outline);
        const double most = limits::side * level_.spacing;
        if (std::max(bounds.size().x, bounds.size().y) > most ||
            !level_.board().grown(static_cast<float>(most)).contains(bounds)) {
            object.fail(Fault::over_limit,
                        "a body's size, and its reach past the board, have a limit of {:g} m", most);
        }
        std::size_t points = 0;
        for (const Loop& loop : shape.outline) points += loop.size();
        for (const Stroke& stroke : shape.strokes) points += stroke.points.size();
        if (points > limits::body_points) {
            object.fail(Fault::over_limit, "its outline and lines have {} points; the limit is {}", points,
                        limits::body_points);
        }
        count_length({{corners_of(bounds)}, {}}, object);
    }

    void read_drive(const Value& object, Body& body) const {
        const std::optional<Value> slide = object.find("slide");
        body.driven = slide || object.find("spin");
        read_optional(object, "spin", body.spin, -limits::tilt_degrees, limits::tilt_degrees);
        if (slide) {
            slide->expect_keys({"by", "seconds"});
            body.slide_by = read_point(slide->at("by"), "[dx, dy]");
            body.slide_ticks = ticks_in(slide->at("seconds").number(0.01, limits::seconds));
        }
        if (const double speed = drive_speed_of(body); speed > limits::driven_speed * level_.spacing) {
            object.fail(Fault::over_limit,
                        "its spin and slide move its surface at {:.4g} m/s; the limit is {:.4g}", speed,
                        limits::driven_speed * level_.spacing);
        }
    }

    Goal read_goal(const Value& object) {
        Goal goal;
        goal.outline = on_board(shapes_.read(object, {"id", "liquid", "need", "amount"}), object);
        goal.id = read_id(object, goal_ids_);
        read_liquid(object);
        if (const std::optional<Value> amount = object.find("amount")) {
            if (object.find("need"))
                amount->fail(Fault::contradiction, R"(give a "need" or an "amount", not both)");
            goal.amount = amount->number(0, limits::board_area * square(level_.spacing));
        } else if (const Value need = object.at("need"); need.number() > 1 && need.number() <= 100) {
            need.fail(Fault::out_of_range, "a share is from 0 to 1; for {:g}% write {:g}", need.number(),
                      need.number() / 100);
        } else {
            goal.need = need.number(0, 1);
        }
        if (goal.outline.empty()) object.fail(Fault::contradiction, "this goal lies outside the board");
        if (level_.water.empty())
            object.fail(Fault::contradiction, "this goal needs water, but no pool is on the board");
        for (std::size_t i = 0; i < level_.goals.size(); ++i) {
            const Outline& other = level_.goals[i].outline;
            if (!bounds_of(other).overlaps(bounds_of(goal.outline))) continue;
            if (!object.blame([&] { return intersect(other, goal.outline); }).empty())
                goal.overlaps.push_back(i);
        }
        return goal;
    }

    static std::string read_id(const Value& object, std::map<std::string, int>& lines) {
        const Value value = object.at("id");
        const auto [first, fresh] = lines.emplace(read_label(value), value.line());
        if (!fresh)
            value.fail(Fault::repeated_id, "{} is already used on line {}", in_quotes(first->first),
                       first->second);
        return first->first;
    }

    Outline on_board(const Drawing& drawing, const Value& source) const {
        return shapes_.on_board(drawing, source, level_.board());
    }

    void count_length(const Drawing& solid, const Value& source) {
        for_each_edge(solid.fills, [&](Vec2 from, Vec2 to) { solid_length_ += glm::distance(from, to); });
        for (const Stroke& stroke : solid.strokes) {
            stroke.for_each_segment(
                [&](Vec2 from, Vec2 to) { solid_length_ += glm::distance(from, to) + pi * stroke.radius; });
        }
        if (solid_length_ > limits::solid_length * level_.spacing) {
            source.fail(Fault::over_limit,
                        "the edges of walls and bodies are longer than the limit of {:g} m",
                        limits::solid_length * level_.spacing);
        }
    }

    Value root_;
    Level level_;
    ShapeReader shapes_;
    std::map<std::string, int> body_ids_;
    std::map<std::string, int> goal_ids_;
    double solid_length_ = 0;
};

}  // namespace

Level parse_level(std::string_view bytes, const std::string& file_name) {
    const Document document = parse_document(bytes, file_name);
    return LevelReader(Value(document)).read();
}

Level read_level(const std::filesystem::path& file) {
    return parse_level(read_file(file, limits::file_bytes), file.string());
}

}  // namespace slosh
