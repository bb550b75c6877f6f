#include "shape_reader.h"

#include "slosh/core/trig.h"
#include "slosh/geometry/crossings.h"
#include "slosh/geometry/path_data.h"
#include "slosh/level/figure.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh {
namespace {

double coordinate(const Value& value) {
    return value.number(-limits::coordinate, limits::coordinate);
}

Drawing filled(const Outline& loops, const Value& source) {
    Outline tidy = source.blame([&] { return unite(loops); });
    if (tidy.empty())
        source.fail(Fault::no_area, "it has no area; to draw a thin shape, use a line with a \"width\"");
    return {std::move(tidy), {}};
}

// Consecutive equal points count once. A last point that repeats the first does not count.
std::size_t distinct_points(std::vector<Vec2> line) {
    line.erase(std::unique(line.begin(), line.end()), line.end());
    return line.size() - (line.size() > 1 && line.front() == line.back() ? 1 : 0);
}

}  // namespace

Vec2 read_point(const Value& value, std::string_view form) {
    const std::vector<Value> items = value.tuple(2, form);
    return DVec2{coordinate(items[0]), coordinate(items[1])};
}

Drawing ShapeReader::read(const Value& object, Names other_keys) {
    other_keys.insert(other_keys.end(), shape_keys.begin(), shape_keys.end());
    other_keys.emplace_back("width");
    object.expect_keys(other_keys);
    Drawing drawing;
    object.attempt([&] { drawing = shape_in(object); });
    return drawing;
}

Drawing ShapeReader::shape_in(const Value& object) {
    std::string_view kind;
    for (const std::string_view candidate : shape_keys) {
        const std::optional<Value> found = object.find(candidate);
        if (found && !kind.empty()) {
            found->fail(Fault::contradiction, R"(there is a "{}" too; put several shapes in "shapes")", kind);
        }
        if (found) kind = candidate;
    }
    if (kind.empty())
        object.fail(Fault::missing_key, "it needs a shape: rect, circle, polygon, line, path or shapes");

    const Value value = object.at(kind);
    const std::optional<Value> width = object.find("width");
    if (kind == "line") return line(value, object.at("width"));
    if (kind == "path") return path(value, width);
    if (width) width->fail(Fault::contradiction, "only a line or a path takes a width");
    if (kind == "rect") return rect(value);
    if (kind == "circle") return circle(value);
    return kind == "polygon" ? polygon(value) : group(value);
}

std::vector<Vec2> ShapeReader::read_line(const Value& value) {
    if (value.is_list()) return points(value, 2);
    const std::string data = value.text();
    const Outline lines = value.blame([&] {
        return flatten_path(data, {tolerance(), limits::coordinate, limits::points});
    });
    if (lines.size() != 1) value.fail(Fault::bad_path_data, "it must draw one unbroken line");
    count(lines.front().size(), value);
    return lines.front();
}

Shape ShapeReader::finish(const Drawing& drawing, const Value& source) const {
    return source.blame([&] { return shape_of(drawing, tolerance()); });
}

Outline ShapeReader::on_board(const Drawing& drawing, const Value& source, const Box& board) const {
    const Shape shape = finish(drawing, source);
    return source.blame([&] { return intersect(shape.outline, {corners_of(board)}); });
}

Drawing ShapeReader::rect(const Value& value) {
    const std::vector<Value> items = value.tuple(4, "[x, y, width, height]");
    const DVec2 corner{coordinate(items[0]), coordinate(items[1])};
    const DVec2 size{items[2].number(), items[3].number()};
    if (size.x <= 0 || size.y <= 0)
        value.fail(Fault::no_area, "it has no area: its width and height must be above 0");
    for (const Value& side : {items[2], items[3]}) side.number(limits::least_width, 2 * limits::coordinate);
    count(4, value);
    return {{corners_of({corner, corner + size})}, {}};
}

Drawing ShapeReader::circle(const Value& value) {
    const std::vector<Value> items = value.tuple(3, "[x, y, radius]");
    const DVec2 centre{coordinate(items[0]), coordinate(items[1])};
    if (items[2].number() <= 0) value.fail(Fault::no_area, "it has no area: its radius must be above 0");
    const float radius = radius_from(items[2], 1);
    count(2 * static_cast<std::size_t>(chords_for(radius, pi, tolerance())), value);
    return {{}, {{{centre}, radius}}};
}

Drawing ShapeReader::polygon(const Value& value) {
    const Loop loop = points(value, 3);
    if (const std::optional<Vec2> at = value.blame([&] { return find_crossing(loop); })) {
        value.fail(Fault::crossing, "its edges cross at ({:g}, {:g}); list the points in order around it",
                   at->x, at->y);
    }
    return filled({loop}, value);
}

Drawing ShapeReader::line(const Value& value, const Value& width) {
    return {{}, {{points(value, 2), radius_from(width, 0.5)}}};
}

Drawing ShapeReader::path(const Value& value, const std::optional<Value>& width) {
    const std::string data = value.text();
    const Outline lines = value.blame([&] {
        return flatten_path(data, {tolerance(), limits::coordinate, limits::points});
    });
    for (const std::vector<Vec2>& line : lines) {
        count(line.size(), value);
        listed_points_ += distinct_points(line);
    }
    if (!width) return filled(lines, value);
    Drawing drawing;
    for (const std::vector<Vec2>& line : lines) {
        drawing.strokes.push_back({line, radius_from(*width, 0.5)});
    }
    return drawing;
}

Drawing ShapeReader::group(const Value& value) {
    const std::vector<Value> items = value.items(limits::points);
    if (items.empty()) value.fail(Fault::no_area, "the list is empty, so it has no area");
    Drawing drawing;
    for (const Value& item : items) drawing.add(read(item, {}));
    return drawing;
}

std::vector<Vec2> ShapeReader::points(const Value& value, std::size_t fewest) {
    const std::vector<Value> items = value.items(limits::points);
    count(items.size(), value);
    std::vector<Vec2> list;
    list.reserve(items.size());
    for (const Value& item : items) list.push_back(read_point(item));
    if (list.size() < fewest)
        value.fail(Fault::no_area, "it has no area: it needs at least {} points", fewest);
    listed_points_ += distinct_points(list);
    return list;
}

float ShapeReader::radius_from(const Value& value, double scale) const {
    const double most = std::min(limits::coordinate, limits::side * spacing_);
    return static_cast<float>(value.number(limits::least_width, most) * scale);
}

void ShapeReader::count(std::size_t points, const Value& source) {
    points_ += points;
    if (points_ > limits::points) {
        source.fail(Fault::over_limit, "the level has more than the limit of {} points", limits::points);
    }
}

}  // namespace slosh
