#pragma once

#include "slosh/geometry/shape.h"
#include "value.h"

namespace slosh {

Vec2 read_point(const Value& value, std::string_view form = "[x, y]");

/// Reads the shapes of one level, and counts their points against its limit.
class ShapeReader {
public:
    explicit ShapeReader(float spacing) : spacing_(spacing) {}

    /// Reads an object that holds one shape, and may hold these other keys too.
    Drawing read(const Value& object, Names other_keys);

    /// Reads a polyline from a list of points, or from path data that draws one line.
    std::vector<Vec2> read_line(const Value& value);

    /// Merges a drawing into a shape. If the drawing is too complex to merge, the error points at `source`.
    Shape finish(const Drawing& drawing, const Value& source) const;

    /// Returns the part of a drawing that is within the board.
    Outline on_board(const Drawing& drawing, const Value& source, const Box& board) const;

    /// Returns the number of points in all polygons, lines and paths read so far, before any are merged.
    std::size_t listed_points() const { return listed_points_; }

private:
    Drawing shape_in(const Value& object);
    Drawing rect(const Value& value);
    Drawing circle(const Value& value);
    Drawing polygon(const Value& value);
    Drawing line(const Value& value, const Value& width);
    Drawing path(const Value& value, const std::optional<Value>& width);
    Drawing group(const Value& value);

    std::vector<Vec2> points(const Value& value, std::size_t fewest);
    float radius_from(const Value& value, double scale) const;
    void count(std::size_t points, const Value& source);
    float tolerance() const { return spacing_ / 64; }

    float spacing_;
    std::size_t points_ = 0;
    std::size_t listed_points_ = 0;
};

}  // namespace slosh
