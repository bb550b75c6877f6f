#include "level/reader/shape_reader.h"

#include "slosh/base/trig.h"
#include "slosh/geometry/crossings.h"
#include "slosh/geometry/path_data.h"
#include "slosh/level/limits.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::level {
namespace {

double read_coordinate(const JsonCursor& value) {
    return value.number(-limits::coordinate, limits::coordinate);
}

geometry::Drawing filled(const geometry::Outline& loops, const JsonCursor& source) {
    geometry::Outline merged = source.with_location([&] { return geometry::unite(loops); });
    if (merged.empty())
        source.fail(ErrorCode::no_area, "it has no area; to draw a thin shape, use a line with a \"width\"");
    return {std::move(merged), {}};
}

// Consecutive equal points count once. A last point that repeats the first does not count.
std::size_t distinct_points(std::vector<Vec2> line) {
    line.erase(std::unique(line.begin(), line.end()), line.end());
    return line.size() - (line.size() > 1 && line.front() == line.back() ? 1 : 0);
}

}  // namespace

Vec2 read_point(const JsonCursor& value, std::string_view form) {
    const std::vector<JsonCursor> items = value.tuple(2, form);
    return DVec2{read_coordinate(items[0]), read_coordinate(items[1])};
}

geometry::Drawing ShapeReader::read(const JsonCursor& object) {
    if (object.is_described()) {
        object.expect_described_keys();
    } else {
        Names keys(shape_keys.begin(), shape_keys.end());
        keys.emplace_back("width");
        object.expect_keys(keys);
    }
    geometry::Drawing drawing;
    object.attempt([&] { drawing = read_shape(object); });
    return drawing;
}

geometry::Drawing ShapeReader::read_shape(const JsonCursor& object) {
    std::string_view kind;
    for (const std::string_view candidate : shape_keys) {
        const std::optional<JsonCursor> found = object.find(candidate);
        if (found && !kind.empty()) {
            found->fail(ErrorCode::contradiction, R"(there is a "{}" too; put several shapes in "shapes")",
                        kind);
        }
        if (found) kind = candidate;
    }
    if (kind.empty())
        object.fail(ErrorCode::missing_key, "it needs a shape: rect, circle, polygon, line, path or shapes");

    const JsonCursor value = object.at(kind);
    const std::optional<JsonCursor> width = object.find("width");
    if (kind == "line") return read_stroke(value, object.at("width"));
    if (kind == "path") return read_path(value, width);
    if (width) width->fail(ErrorCode::contradiction, "only a line or a path takes a width");
    if (kind == "rect") return read_rect(value);
    if (kind == "circle") return read_circle(value);
    return kind == "polygon" ? read_polygon(value) : read_shape_list(value);
}

std::vector<Vec2> ShapeReader::read_line(const JsonCursor& value) {
    if (value.is_list()) return read_points(value, 2);
    const std::string data = value.text();
    const geometry::Outline lines = value.with_location([&] {
        return geometry::flatten_path(data, {tolerance(), limits::coordinate, limits::points});
    });
    if (lines.size() != 1) value.fail(ErrorCode::bad_path_data, "it must draw one unbroken line");
    count_points(lines.front().size(), value);
    return lines.front();
}

geometry::Shape ShapeReader::finish(const geometry::Drawing& drawing, const JsonCursor& source) const {
    return source.with_location([&] { return geometry::make_shape(drawing, tolerance()); });
}

geometry::Outline ShapeReader::clip_to_board(const geometry::Drawing& drawing, const JsonCursor& source,
                                             const Aabb& board) const {
    const geometry::Shape shape = finish(drawing, source);
    return source.with_location(
        [&] { return geometry::intersect(shape.outline, {geometry::corners_of(board)}); });
}

geometry::Drawing ShapeReader::read_rect(const JsonCursor& value) {
    const std::vector<JsonCursor> items = value.tuple(4, "[x, y, width, height]");
    const DVec2 corner{read_coordinate(items[0]), read_coordinate(items[1])};
    const DVec2 size{items[2].number(), items[3].number()};
    if (size.x <= 0 || size.y <= 0)
        value.fail(ErrorCode::no_area, "it has no area: its width and height must be above 0");
    for (const JsonCursor& side : {items[2], items[3]})
        side.number(limits::min_width, 2 * limits::coordinate);
    count_points(4, value);
    return {{geometry::corners_of({corner, corner + size})}, {}};
}

geometry::Drawing ShapeReader::read_circle(const JsonCursor& value) {
    const std::vector<JsonCursor> items = value.tuple(3, "[x, y, radius]");
    const DVec2 centre{read_coordinate(items[0]), read_coordinate(items[1])};
    if (items[2].number() <= 0) value.fail(ErrorCode::no_area, "it has no area: its radius must be above 0");
    const float radius = read_radius(items[2], 1);
    count_points(2 * static_cast<std::size_t>(geometry::arc_chord_count(radius, pi, tolerance())), value);
    return {{}, {{{centre}, radius}}};
}

geometry::Drawing ShapeReader::read_polygon(const JsonCursor& value) {
    const geometry::Loop loop = read_points(value, 3);
    if (const std::optional<Vec2> at = value.with_location([&] { return geometry::find_crossing(loop); })) {
        value.fail(ErrorCode::crossing, "its edges cross at ({:g}, {:g}); list the points in order around it",
                   at->x, at->y);
    }
    return filled({loop}, value);
}

geometry::Drawing ShapeReader::read_stroke(const JsonCursor& value, const JsonCursor& width) {
    return {{}, {{read_points(value, 2), read_radius(width, 0.5)}}};
}

geometry::Drawing ShapeReader::read_path(const JsonCursor& value, const std::optional<JsonCursor>& width) {
    const std::string data = value.text();
    const geometry::Outline lines = value.with_location([&] {
        return geometry::flatten_path(data, {tolerance(), limits::coordinate, limits::points});
    });
    for (const std::vector<Vec2>& line : lines) {
        count_points(line.size(), value);
        listed_points_ += distinct_points(line);
    }
    if (!width) return filled(lines, value);
    geometry::Drawing drawing;
    for (const std::vector<Vec2>& line : lines) {
        drawing.strokes.push_back({line, read_radius(*width, 0.5)});
    }
    return drawing;
}

geometry::Drawing ShapeReader::read_shape_list(const JsonCursor& value) {
    const std::vector<JsonCursor> items = value.items(limits::points);
    if (items.empty()) value.fail(ErrorCode::no_area, "the list is empty, so it has no area");
    geometry::Drawing drawing;
    for (const JsonCursor& item : items) drawing.add(read(item));
    return drawing;
}

std::vector<Vec2> ShapeReader::read_points(const JsonCursor& value, std::size_t min_points) {
    const std::vector<JsonCursor> items = value.items(limits::points);
    count_points(items.size(), value);
    std::vector<Vec2> list;
    list.reserve(items.size());
    for (const JsonCursor& item : items) list.push_back(read_point(item));
    if (list.size() < min_points)
        value.fail(ErrorCode::no_area, "it has no area: it needs at least {} points", min_points);
    listed_points_ += distinct_points(list);
    return list;
}

float ShapeReader::read_radius(const JsonCursor& value, double scale) const {
    const double max_size = std::min(limits::coordinate, limits::side * spacing_);
    return static_cast<float>(value.number(limits::min_width, max_size) * scale);
}

void ShapeReader::count_points(std::size_t points, const JsonCursor& source) {
    points_ += points;
    if (points_ > limits::points) {
        source.fail(ErrorCode::over_limit, "the level has more than the limit of {} points", limits::points);
    }
}

}  // namespace slosh::level
