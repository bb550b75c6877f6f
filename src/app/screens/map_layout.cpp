#include "app/screens/map_layout.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float max_road_width = 980;
constexpr int road_segments = 14;

// A road sets out along `leaving` and arrives along `arriving`.
std::vector<Vec2> curve_between(const Segment& ends, Vec2 leaving, Vec2 arriving) {
    std::vector<Vec2> points;
    for (int i = 0; i <= road_segments; ++i) {
        const float t = static_cast<float>(i) / road_segments;
        points.push_back(glm::mix(ends.from, ends.to, glm::smoothstep(0.0f, 1.0f, t)) +
                         3 * t * (1 - t) * ((1 - t) * leaving - t * arriving));
    }
    return points;
}

}  // namespace

MapLayout::MapLayout(std::span<const LevelEntry> levels, Vec2 window) {
    const float width = std::min(max_road_width, window.x - 24);
    const int columns = width > 640 ? 5 : 3;
    pitch = width / (static_cast<float>(columns) + 0.15f);
    radius = std::min({0.36f * pitch, 58.0f, 0.12f * window.y});
    const float row_height = 2 * radius + label_height + 30;
    const float landscape_height = std::clamp(0.3f * window.y, 110.0f, 230.0f);

    int column = 0;
    int heading = 1;
    float y = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const bool begins_chapter =
            i == 0 || levels[i].number == 1 || levels[i].chapter != levels[i - 1].chapter;
        const bool turns = i > 0 && (column + heading < 0 || column + heading >= columns);
        const Vec2 leaving(static_cast<float>(heading) * (turns ? 0.72f : 0.4f) * pitch, 0);
        if (begins_chapter) {
            const float horizon = (i == 0 ? 0 : height()) + landscape_height;
            chapters.push_back({i,
                                {{0, horizon - landscape_height}, {window.x, horizon}},
                                {{0, horizon}, {window.x, horizon}}});
            y = horizon + radius + 26;
        } else if (turns) {
            y += row_height;
        }
        if (turns) heading = -heading;
        if (!turns && i > 0) column += heading;
        stops.emplace_back(
            window.x / 2 + (static_cast<float>(column) - static_cast<float>(columns - 1) / 2) * pitch,
            y + (column % 2 == 0 ? -9.0f : 9.0f));
        chapters.back().field.high.y = y + radius + label_height + 30;
        roads.push_back(curve_between({i == 0 ? Vec2(-pitch, y + 20) : stops[i - 1], stops[i]}, leaving,
                                      turns ? -leaving : leaving));
    }
}

Aabb MapLayout::box_of(std::size_t stop) const {
    const float half = std::min(0.48f * pitch, radius + 24);
    return {stops[stop] - Vec2(half, radius + 6), stops[stop] + Vec2(half, radius + label_height)};
}

}  // namespace slosh::app
