#pragma once

#include "level/json/json_cursor.h"
#include "slosh/geometry/shape.h"

namespace slosh::level {

Vec2 read_point(const JsonCursor& value, std::string_view form = "[x, y]");

/// Reads the shapes of one level, and counts their points against its limit.
class ShapeReader {
public:
    explicit ShapeReader(float spacing) : spacing_(spacing) {}

    /// Reads an object that holds one shape. It may also have the other keys of its description.
    geometry::Drawing read(const JsonCursor& object);

    /// Reads a polyline from a list of points, or from path data that draws one line.
    std::vector<Vec2> read_line(const JsonCursor& value);

    /// Merges a drawing into a shape. If the drawing is too complex to merge, the error points at `source`.
    geometry::Shape finish(const geometry::Drawing& drawing, const JsonCursor& source) const;

    /// Returns the part of a drawing that is within the board.
    geometry::Outline clip_to_board(const geometry::Drawing& drawing, const JsonCursor& source,
                                    const Aabb& board) const;

    /// Returns the number of points in all polygons, lines and paths read so far, before any are merged.
    std::size_t listed_points() const { return listed_points_; }

private:
    geometry::Drawing read_shape(const JsonCursor& object);
    geometry::Drawing read_rect(const JsonCursor& value);
    geometry::Drawing read_circle(const JsonCursor& value);
    geometry::Drawing read_polygon(const JsonCursor& value);
    geometry::Drawing read_stroke(const JsonCursor& value, const JsonCursor& width);
    geometry::Drawing read_path(const JsonCursor& value, const std::optional<JsonCursor>& width);
    geometry::Drawing read_shape_list(const JsonCursor& value);

    std::vector<Vec2> read_points(const JsonCursor& value, std::size_t min_points);
    float read_radius(const JsonCursor& value, double scale) const;
    void count_points(std::size_t points, const JsonCursor& source);
    float tolerance() const { return spacing_ / 64; }

    float spacing_;
    std::size_t points_ = 0;
    std::size_t listed_points_ = 0;
};

}  // namespace slosh::level
