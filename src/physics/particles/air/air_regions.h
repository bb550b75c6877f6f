#pragma once

// Labels the connected regions of air. In two dimensions any stream would cut a room in two, where real air
// goes round it, so air also passes through a thin sheet of liquid. A region that is nowhere two cells wide
// is left out, because no particle could enter it or leave it.

#include "physics/particles/air/air_raster.h"
#include "physics/particles/disjoint_sets.h"

namespace slosh::physics {

class AirRegions {
public:
    static constexpr int none = -1;

    /// Consecutive cells of one row that belong to one region.
    struct Run {
        std::int16_t row;
        std::int16_t begin;
        std::int16_t end;
        std::int16_t spare = 0;
        int region = none;
    };

    struct Region {
        int cells = 0;
        int edges = 0;  ///< The sides of its cells that are not against more air.
        Aabb bounds;
        Vec2 inner_point{0};  ///< The middle of its longest run.
        int longest_run = 0;
        bool has_drain = false;
    };

    /// Some cells that a region shares with one of the previous labelling.
    struct Overlap {
        int before;
        int now;
        int cells;
    };

    explicit AirRegions(glm::ivec2 size) : passable_(size) {}

    void update(const AirRaster& raster);

    std::span<const Region> regions() const { return regions_; }
    std::span<const Overlap> overlaps() const { return overlaps_; }  ///< Each pair is listed once.
    std::span<const Run> runs() const { return runs_; }
    int region_at(glm::ivec2 cell) const;

    /// The regions and overlaps are not saved, because each `update` finds them anew.
    void save(ByteWriter& out) const { out.put_list(runs_); }
    void load(ByteReader& in) {
        in.get_list(runs_);
        find_row_starts();
    }

private:
    void find_passable(const AirRaster& raster);
    void find_runs();
    void label_runs(const BitGrid& air);
    void find_row_starts();
    void measure(const AirRaster& raster);
    void find_overlaps();

    BitGrid passable_;
    std::vector<Run> runs_;  ///< Sorted by row, then by column.
    std::vector<Run> previous_runs_;
    std::vector<int> row_starts_;
    DisjointSets sets_;
    std::vector<int> labels_;
    std::vector<Region> regions_;
    std::vector<Overlap> unsorted_overlaps_;
    std::vector<Overlap> overlaps_;
};

}  // namespace slosh::physics
