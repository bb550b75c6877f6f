#pragma once

#include "slosh/app/campaign.h"
#include "slosh/base/vec.h"

#include <span>

namespace slosh::app {

/// Lays the levels out along a road that winds down through the chapters. Lengths are in points, from the top
/// left of the map, which is as wide as the window.
struct MapLayout {
    static constexpr float label_height = 44;  ///< A stop's name and medals go under its picture.

    struct Chapter {
        std::size_t first_level;
        Aabb landscape;
        Aabb field;
    };

    float radius;  ///< Of a stop's picture.
    float pitch;   ///< From one stop to the next in a row.
    std::vector<Chapter> chapters;
    std::vector<Vec2> stops;
    std::vector<std::vector<Vec2>> roads;  ///< Each leads to a stop from the one before.

    MapLayout(std::span<const LevelEntry> levels, Vec2 window);

    float height() const { return chapters.back().field.high.y; }
    float label_width() const { return pitch - 14; }
    Aabb box_of(std::size_t stop) const;
};

}  // namespace slosh::app
