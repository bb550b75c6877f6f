#pragma once

#include "slosh/game/score.h"
#include "slosh/render/renderer.h"

#include <map>

namespace slosh {

/// Caches the card (name, medals and thumbnail) of each level on the map, because a card is slow to make.
class Gallery {
public:
    struct Card {
        std::string name;
        Medals offered{};
        Image picture{};  ///< This is null for a level that cannot be read.
    };

    /// Returns null if the card has not been generated yet.
    const Card* find(const std::filesystem::path& file) const;
    void make(const std::filesystem::path& file, Renderer& renderer, const Manner& manner, Pixels size);

    /// Drops the cards whose level files have changed.
    void refresh();

    /// Returns whether a card is missing, or was drawn with other options or at a very different size.
    bool lacks(const std::filesystem::path& file, const Manner& manner, Pixels size) const;

private:
    struct Entry {
        Card card;
        std::filesystem::file_time_type written;
        int width;
        bool patterns;
        bool vectors;
    };

    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace slosh
