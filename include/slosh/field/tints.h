#pragma once

#include "slosh/core/four.h"
#include "slosh/core/stuff.h"

#include <cstdint>
#include <span>
#include <vector>

namespace slosh {

/// The materials that a level uses, and their colours.
struct Inks {
    Kinds kinds = 0;
    ByKind<glm::vec3> colours{};
    bool dyed = false;
};

/// Returns the colour of a dye at full strength.
glm::vec3 colour_of(Dye dye);

/// A second image beside the field. Each texel holds the dominant material, and its margin over the next
/// strongest. The shader draws a border where two margins are equal, so the border is as smooth as the
/// surface and shows no blended third colour.
class Tints {
public:
    struct Texel {
        std::uint8_t red, green, blue;
        std::uint8_t claim;  ///< The high four bits are the material id, and the low four are the margin.

        bool operator==(const Texel&) const = default;
    };

    /// A cell is four texels of a row.
    Tints(const Inks& inks, std::size_t cells, std::size_t texels);

    /// Returns a function that adds a ball of this material to a cell.
    auto brush_for(Stuff stuff) {
        return [own = &sums_[layer_of_[stuff.kind()]], dyes = stuff.is_dyed() ? &sums_[layers_ - 3] : nullptr,
                dye = stuff.dye(), layers = layers_](int cell, Four ball) {
            own[cell * layers] += ball;
            if (dyes == nullptr) return;
            for (int part = 0; part < 3; ++part) dyes[cell * layers + part] += ball * dye[part];
        };
    }

    // Field calls these for each range of cells, at the same steps as for its own sums.
    void clear(int first, int count);
    void keep_as_frozen(int first, int count);
    void reset_to_frozen(int first, int count);
    void finish(int first, int count);

    std::span<const Texel> texels() const { return texels_; }

private:
    void dye(int cell, Four amount);

    bool dyed_;
    std::vector<Kind> kinds_;  ///< The material of each layer. With dye, three more layers follow.
    ByKind<int> layer_of_{};
    ByKind<int> packed_{};  ///< Each material's Texel, with a margin of 0.
    int layers_ = 0;
    std::vector<Four> sums_;
    std::vector<Four> frozen_;
    std::vector<Texel> texels_;
};

}  // namespace slosh
