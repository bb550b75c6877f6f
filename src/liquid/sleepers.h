#pragma once

#include "slosh/core/bytes.h"
#include "slosh/core/stuff.h"
#include "slosh/core/vec.h"

#include <algorithm>
#include <span>
#include <vector>

namespace slosh {

/// A particle that is asleep. It has no velocity.
struct Sleeper {
    Vec2 position;
    float memory;
    float density;  ///< The density when it fell asleep.
    int puddle;
    Stuff stuff;
};

/// Holds the sleeping particles, apart from the active ones and sorted into square tiles.
class Sleepers {
public:
    static constexpr float tile_size = 4;

    explicit Sleepers(Vec2 board);

    std::span<const Sleeper> all() const { return all_; }
    const ByKind<int>& counts() const { return counts_; }
    int tile_count() const { return tiles_.x * tiles_.y; }
    int tile_at(Vec2 point) const { return number_of(place_of(point)); }
    Box box_of(int tile) const;

    std::span<const Sleeper> in(int tile) const {
        return all().subspan(starts_[tile], starts_[tile + 1] - starts_[tile]);
    }

    /// Calls `visit(tile)` for each tile that touches the box and is not empty.
    template <class Visit>
    void for_each_tile(const Box& box, const Visit& visit) const {
        if (!box.overlaps(bounds_)) return;
        const glm::ivec2 first = place_of(glm::max(box.low, bounds_.low));
        const glm::ivec2 last = place_of(glm::min(box.high, bounds_.high));
        for (int row = first.y; row <= last.y; ++row) {
            for (int tile = number_of({first.x, row}); tile <= number_of({last.x, row}); ++tile) {
                if (!in(tile).empty()) visit(tile);
            }
        }
    }

    /// Calls `edit(list)`, which may change the list in any way, and then sorts the list again.
    template <class Edit>
    void change(const Edit& edit) {
        edit(all_);
        sort();
    }

    /// Returns a counter that increases with every change. It is not part of the saved state.
    std::uint64_t edition() const { return edition_; }

    void reserve(int particles);

private:
    static glm::ivec2 place_of(Vec2 point) { return point / tile_size; }
    int number_of(glm::ivec2 place) const { return place.y * tiles_.x + place.x; }
    void sort();

    glm::ivec2 tiles_;
    std::vector<Sleeper> all_;
    std::vector<int> places_;
    std::vector<int> starts_;
    Box bounds_;
    ByKind<int> counts_{};
    std::uint64_t edition_ = 0;
};

}  // namespace slosh
