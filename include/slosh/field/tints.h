#pragma once

#include "slosh/core/four.h"
#include "slosh/core/stuff.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh {

/// What there is to tell apart in a level.
struct Inks {
    Kinds kinds = 0;
    ByKind<glm::vec3> colours{};
    bool dyed = false;
};

/// As it looks at full strength.
glm::vec3 colour_of(Dye dye);

/// The second picture beside the field: which liquid has each texel, and by how much. The shader draws a
/// border where two such margins are equal, so it is as smooth as the surface, and no third colour shows.
class Tints {
public:
    struct Texel {
        std::uint8_t red, green, blue;
        std::uint8_t claim;  ///< The kind in the high four bits, and its margin over the next in the low.

        bool operator==(const Texel&) const = default;
    };

    /// A cell is four texels of a row.
    Tints(const Inks& inks, std::size_t cells, std::size_t texels);

    /// Returns what adds a ball of this stuff to a cell.
    auto brush_for(Stuff stuff) {
        return [own = &sums_[layer_of_[stuff.kind()]], dyes = stuff.is_dyed() ? &sums_[layers_ - 3] : nullptr,
                dye = stuff.dye(), layers = layers_](int cell, Four ball) {
            own[cell * layers] += ball;
            if (dyes == nullptr) return;
            for (int part = 0; part < 3; ++part) dyes[cell * layers + part] += ball * dye[part];
        };
    }

    // As for the field's own sums.
    void clear(int first, int count);
    void keep_as_frozen(int first, int count);
    void reset_to_frozen(int first, int count);
    void finish(int first, int count);

    std::span<const Texel> texels() const { return texels_; }

private:
    void dye(int cell, Four amount);

    bool dyed_;
    std::vector<Kind> kinds_;  ///< Of each layer. Three more hold any dye.
    ByKind<int> layer_of_{};
    ByKind<int> packed_{};  ///< Each kind's Texel, with no margin.
    int layers_ = 0;
    std::vector<Four> sums_;
    std::vector<Four> frozen_;
    std::vector<Texel> texels_;
};

}  // namespace slosh
