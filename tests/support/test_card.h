#pragma once

#include "scenes.h"

#include <fmt/format.h>

namespace slosh {

/// Returns a level whose pixels a test can read: it has pale walls, in front of a plain dark back that is
/// ruled at every half metre.
inline level::Level on_test_card(std::string_view keys) {
    level::Level level = level_with(fmt::format(
        R"({}, "theme": "inkwell", "frame": {{"material": "porcelain"}}, "ground": {{"material": "porcelain"}})",
        keys));
    for (level::WallGroup& group : level.wall_groups) group.look = {level::SolidMaterial::porcelain, {}};
    const auto add = [&](const Aabb& box, std::uint32_t colour) {
        level::Decor& patch = level.decor.emplace_back();
        patch.outline = {geometry::corners_of(box)};
        patch.colour = colour;
    };
    add(level.board().expanded(1), 0x192B43);
    for (int i = 1; i < 2 * static_cast<int>(std::min(level.size.x, 8.0f)); ++i) {
        const float x = 0.5f * static_cast<float>(i);
        add({{x - 0.01f, 0}, {x + 0.01f, level.size.y}}, 0x2C415C);
    }
    return level;
}

}  // namespace slosh
