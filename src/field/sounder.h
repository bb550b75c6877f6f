#pragma once

#include "walker.h"

namespace slosh {

/// Finds holes inside the known loops. It scans a lattice of points row by row. Each sample of the field
/// gives an InsideDisc, which usually covers many lattice points. A point that no disc covers is sampled, and
/// it is in a hole if the field there is below the threshold.
class Sounder {
public:
    Sounder(Walker& walker, const Outline& outline, const Isoline& isoline, Footprints* footprints);

    /// Returns the next point inside the loops where the field is below the threshold.
    std::optional<DVec2> next_hollow();

    /// Adds the loop of the hole that was traced from the last point, so that the scan skips the hole.
    void add(const Loop& loop);

private:
    struct Crossing {
        int row;
        float x;
        int winding;  ///< The change in the winding number, from left to right.

        bool operator<(const Crossing& other) const {
            return row != other.row ? row < other.row : x < other.x;
        }
    };

    void add_crossings(const Loop& loop);
    int first_from(double offset) const { return static_cast<int>(offset * rows_per_unit_ + 1); }
    bool is_covered(int column) const { return covered_to_[column] > static_cast<float>(row_); }
    bool is_hollow(int column);
    Probe sound(DVec2 point);

    Walker& walker_;
    Isoline isoline_;
    Footprints* footprints_;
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
    float lead_ = 0;
};

}  // namespace slosh
