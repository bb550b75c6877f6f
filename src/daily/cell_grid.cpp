#include "daily/cell_grid.h"

#include "slosh/base/trig.h"

#include <algorithm>
#include <optional>

namespace slosh::daily {
namespace {

constexpr float pitch =
    1.45f;  // No two centres are closer, so each cell holds the puddle with room to spare.
constexpr float min_door_width = 0.88f;
constexpr float tolerance = 0.01f;

struct Sites {
    Vec2 size;
    std::vector<Vec2> points{};
};

// Every second row is shorter by one point if `is_staggered` is set.
Sites rows_of_sites(int columns, int rows, Vec2 step, float margin, bool is_staggered) {
    Sites sites{Vec2(columns - 1, rows - 1) * step + 2 * margin};
    for (int row = 0; row < rows; ++row) {
        const int shift = is_staggered ? row % 2 : 0;
        for (int column = 0; column < columns - shift; ++column)
            sites.points.push_back(margin + Vec2(column + shift / 2.0, row) * step);
    }
    return sites;
}

void add_if_room(Sites& sites, Vec2 point) {
    const auto is_near = [&](Vec2 other) { return glm::distance(point, other) < pitch - tolerance; };
    if (Aabb{Vec2(0), sites.size}.expanded(tolerance - pitch / 2).contains(point) &&
        std::none_of(sites.points.begin(), sites.points.end(), is_near))
        sites.points.push_back(point);
}

// The tray is always wide enough for two whole rings.
Sites rings_of_sites(int rows) {
    Sites sites{pitch * Vec2(5.26, rows + 0.5)};
    add_if_room(sites, sites.size / 2.0f);
    for (int ring = 1; ring < rows; ++ring) {
        for (int i = 0; i < 6 * ring; ++i) {
            const SinCos way = sin_cos(pi * i / (3 * ring));
            add_if_room(sites, sites.size / 2.0f + Vec2(1.06 * ring * DVec2(way.sin, way.cos)) * pitch);
        }
    }
    return sites;
}

Sites scattered_sites(int columns, int rows, Rng& rng) {
    constexpr int tries = 3'000;
    Sites sites{pitch * Vec2(columns + 0.5, rows + 0.5)};
    for (int i = 0; i < tries; ++i) {
        const float x = rng.uniform(0, sites.size.x);
        add_if_room(sites,
                    glm::clamp({x, rng.uniform(0, sites.size.y)}, Vec2(pitch / 2), sites.size - pitch / 2));
    }
    return sites;
}

Sites sites_of(Lattice lattice, int columns, int rows, Rng& rng) {
    switch (lattice) {
        case Lattice::squares: return rows_of_sites(columns, rows, Vec2(pitch), pitch / 2, false);
        case Lattice::honeycomb: return rows_of_sites(columns, rows | 1, {1.62f, 1.403f}, 0.81f, true);
        case Lattice::diamonds:
            return rows_of_sites(columns - 1, (rows + 2) | 1, {2.06f, 1.03f}, 1.03f, true);
        case Lattice::rings: return rings_of_sites(rows);
        default: return scattered_sites(columns, rows, rng);
    }
}

// Returns the part of a convex polygon that is nearer to `own` than to `other`.
geometry::Loop nearer_part(const geometry::Loop& polygon, Vec2 own, Vec2 other) {
    const auto beyond = [&](Vec2 point) { return glm::dot(point - (own + other) / 2.0f, other - own); };
    geometry::Loop part;
    const auto add = [&](Vec2 point) {
        if (part.empty() || glm::distance(part.back(), point) > tolerance) part.push_back(point);
    };
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[(i + 1) % polygon.size()];
        if (beyond(from) <= 0) add(from);
        if ((beyond(from) <= 0) != (beyond(to) <= 0))
            add(from + (to - from) * (beyond(from) / (beyond(from) - beyond(to))));
    }
    if (glm::distance(part.back(), part.front()) <= tolerance) part.pop_back();
    return part;
}

std::optional<Segment> shared_line(const CellGrid::Cell& cell, Vec2 other) {
    const auto is_between = [&](Vec2 point) {
        return std::abs(glm::distance(point, cell.centre) - glm::distance(point, other)) < 2 * tolerance;
    };
    for (std::size_t i = 0; i < cell.corners.size(); ++i) {
        const Segment side{cell.corners[i], cell.corners[(i + 1) % cell.corners.size()]};
        if (is_between(side.from) && is_between(side.to)) return side;
    }
    return std::nullopt;
}

}  // namespace

CellGrid::CellGrid(Lattice lattice, int columns, int rows, Rng& rng) {
    const Sites sites = sites_of(lattice, columns, rows, rng);
    size = sites.size;
    for (const Vec2 centre : sites.points) {
        geometry::Loop corners{{0, 0}, {size.x, 0}, size, {0, size.y}};
        for (const Vec2 other : sites.points) {
            if (other != centre) corners = nearer_part(corners, centre, other);
        }
        cells.push_back({centre, std::move(corners)});
    }
    for (std::size_t a = 0; a < cells.size(); ++a) {
        for (std::size_t b = a + 1; b < cells.size(); ++b) {
            const std::optional<Segment> line = shared_line(cells[a], cells[b].centre);
            if (!line) continue;
            if (glm::distance(line->from, line->to) >= min_door_width) {
                cells[a].doors.push_back(borders.size());
                cells[b].doors.push_back(borders.size());
            }
            borders.push_back({{a, b}, *line});
        }
    }
}

}  // namespace slosh::daily
