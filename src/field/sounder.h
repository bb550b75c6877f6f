#pragma once

#include "walker.h"

namespace slosh {

/// Looks for holes. It goes over a lattice within the loops that are known, row by row, and every point of it
/// is either under the cover of some probe or is a hollow. One probe covers many points.
class Sounder {
public:
    Sounder(Walker& walker, const Outline& outline, const Isoline& isoline, Footprints* footprints);

    /// A point within the loops at which the field is under the threshold.
    std::optional<DVec2> next_hollow();

    /// For a hole that was found from the last hollow.
    void add(const Loop& loop);

private:
    struct Crossing {
        int row;
        float x;
        int winding;  ///< What it adds, going right.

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
    std::vector<float> covered_to_;  ///< For each column, in rows.

    // Where it has got to.
    std::size_t next_ = 0;
    int winding_ = 0;
    int row_ = 0;
    int column_ = 0;
    float lead_ = 0;  ///< A probe so many rows ahead is likely to cover the point, and much that is new.
};

}  // namespace slosh
