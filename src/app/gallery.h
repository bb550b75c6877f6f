#pragma once

#include "slosh/game/score.h"
#include "slosh/render/renderer.h"

#include <map>

namespace slosh {

/// What the map shows of levels. To make a card takes a while, so they are kept.
class Gallery {
public:
    struct Card {
        std::string name;
        Medals offered{};
        Image picture{};  ///< None for a level that cannot be read.
    };

    /// Null if it is not made yet.
    const Card* find(const std::filesystem::path& file) const;
    void make(const std::filesystem::path& file, Renderer& renderer, const Manner& manner, Pixels size);

    /// Forgets the cards whose files have changed.
    void refresh();

    /// Whether a card is missing, or would look much better made anew.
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
