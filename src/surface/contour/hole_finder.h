#pragma once

#include "surface/contour/contour_follower.h"

namespace slosh::surface {

/// Finds holes inside the known loops. It scans a lattice of points row by row. Each sample of the field
/// gives an InsideDisc, which usually covers many lattice points. A point that no disc covers is sampled, and
/// it is in a hole if the field there is below the threshold.
class HoleFinder {
public:
    HoleFinder(ContourFollower& follower, const geometry::Outline& outline, const Isoline& isoline,
               TraceDebug* debug);

    /// Returns the next point inside the loops where the field is below the threshold.
    std::optional<DVec2> next_hole_point();

    /// Adds the loop of the hole that was traced from the last point, so that the scan skips the hole.
    void add(const geometry::Loop& loop);

private:
    struct Crossing {
        int row;
        float x;
        int winding;  ///< The change in the winding number, from left to right.

        bool operator<(const Crossing& other) const {
            return row != other.row ? row < other.row : x < other.x;
        }
    };

    void add_crossings(const geometry::Loop& loop);
    int next_lattice_index(double offset) const { return static_cast<int>(offset * rows_per_unit_ + 1); }
    bool is_covered(int column) const { return covered_to_[column] > static_cast<float>(row_); }
    bool is_in_hole(int column);
    Sample sample_and_cover(DVec2 point);

    ContourFollower& follower_;
    Isoline isoline_;
    TraceDebug* debug_;
    DVec2 origin_{0};
    double pitch_ = 1;
    double rows_per_unit_ = 1;
    std::vector<Crossing> crossings_;
    std::vector<float> covered_to_;  ///< For each column, the row up to which discs cover it.

    // These members are the position of the scan.
    std::size_t next_ = 0;
    int winding_ = 0;
    int row_ = 0;
    int column_ = 0;
    /// A sample this many rows ahead is likely to cover the current point and many new ones.
    float look_ahead_ = 0;
};

}  // namespace slosh::surface
