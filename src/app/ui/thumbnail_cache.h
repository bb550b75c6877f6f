#pragma once

#include "slosh/render/renderer.h"
#include "slosh/sim/score.h"

#include <map>

namespace slosh::app {

/// Caches the card (name, medals and thumbnail) of each level on the map, because a card is slow to make.
class ThumbnailCache {
public:
    struct Card {
        std::string name;
        sim::Medals medals{};
        gfx::GpuImage image{};  ///< This is null for a level that cannot be read.
    };

    /// Returns null if the card has not been generated yet.
    const Card* find(const std::filesystem::path& file) const;
    void generate(const std::filesystem::path& file, render::Renderer& renderer,
                  const render::DisplayOptions& display, gfx::Pixels size);

    /// Drops the cards whose level files have changed.
    void drop_changed();

    /// Returns whether a card is missing, or was drawn with other options or at a very different size.
    bool needs_update(const std::filesystem::path& file, const render::DisplayOptions& display,
                      gfx::Pixels size) const;

private:
    struct Entry {
        Card card;
        std::filesystem::file_time_type write_time;
        int width;
        bool patterns;
        bool vectors;
    };

    std::map<std::filesystem::path, Entry> entries_;
};

}  // namespace slosh::app
