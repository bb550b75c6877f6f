#include "reference.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace slosh {
namespace {

using GridPoint = glm::ivec2;
using Mask = std::vector<std::uint8_t>;

constexpr int cells_in_tolerance = 6;

double exact_value(const BallScene& scene, DVec2 point) {
    double sum = 0;
    for (const surface::Metaball& ball : scene.balls) {
        const double distance = glm::distance(point, DVec2(ball.centre));
        sum += scene.exponent > 0 ? ball.strength / std::pow(distance, scene.exponent)
                                  : square(std::max(0.0, 1 - square(distance / BallScene::particle_radius)));
    }
    return sum;
}

// Holds the value of the field minus its threshold at every node of a fine grid.
class Grid {
public:
    explicit Grid(const BallScene& scene) : cell_(scene.isoline.tolerance / cells_in_tolerance) {
        Aabb box;
        for (const surface::Metaball& ball : scene.balls) box.add(ball.centre);
        box = box.expanded(1);
        while (!is_clear(scene, box)) box = box.expanded(0.5f);
        box = box.expanded(1);
        origin_ = box.low;
        size = GridPoint(DVec2(box.size()) / cell_) + 1;
        size.x += 3 - (size.x + 3) % 4;
        values.assign(static_cast<std::size_t>(size.x) * size.y, 0);
        for (const surface::Metaball& ball : scene.balls) {
            if (scene.exponent > 0) {
                add_classic(ball, static_cast<int>(4 * scene.exponent));
            } else {
                add_particle(ball.centre);
            }
        }
        for (float& value : values) value -= static_cast<float>(scene.isoline.threshold);
    }

    DVec2 place(GridPoint node) const { return origin_ + cell_ * DVec2(node); }
    DVec2 to_nodes(DVec2 point) const { return (point - origin_) / cell_; }

    /// Returns the area inside the contour. Each cell adds the polygon of its inside corners and its edge
    /// crossings, taken anticlockwise.
    double area() const {
        constexpr std::array<GridPoint, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        double sum = 0;
        for (int y = 0; y + 1 < size.y; ++y) {
            for (int x = 0; x + 1 < size.x; ++x) {
                std::array<float, 4> at{};
                for (int i = 0; i < 4; ++i) at[i] = values[(y + corners[i].y) * size.x + x + corners[i].x];
                const auto [low, high] = std::minmax_element(at.begin(), at.end());
                sum += *low >= 0 ? 1 : *high < 0 ? 0 : cut_area(corners, at);
            }
        }
        return sum * square(cell_);
    }

    GridPoint size{0};
    std::vector<float> values;

private:
    static double cut_area(const std::array<GridPoint, 4>& corners, const std::array<float, 4>& at) {
        geometry::Loop piece;
        for (int i = 0; i < 4; ++i) {
            const int next = (i + 1) % 4;
            if (at[i] >= 0) piece.emplace_back(corners[i]);
            if ((at[i] >= 0) != (at[next] >= 0))
                piece.push_back(glm::mix(Vec2(corners[i]), Vec2(corners[next]), at[i] / (at[i] - at[next])));
        }
        return geometry::moments_of({piece}).area;
    }

    static bool is_clear(const BallScene& scene, const Aabb& box) {
        bool clear = true;
        geometry::for_each_edge({geometry::corners_of(box)}, [&](Vec2 from, Vec2 to) {
            const int points = static_cast<int>(glm::distance(from, to)) + 1;
            for (int i = 0; i < points && clear; ++i)
                clear = exact_value(scene, glm::mix(DVec2(from), DVec2(to), 1.0 * i / points)) <
                        scene.isoline.threshold;
        });
        return clear;
    }

    // The power is computed as a product of roots, because `pow` at every node for every ball would take
    // hours.
    void add_classic(const surface::Metaball& ball, int quarters) {
        const Vec2 centre = to_nodes(ball.centre);
        const auto area = static_cast<float>(square(cell_));
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; x += 4) {
                const Float4 across = static_cast<float>(x) + Float4{0, 1, 2, 3} - centre.x;
                const Float4 squared =
                    (across * across + square(static_cast<float>(y) - centre.y)) * area + 1e-9f;
                Float4 power = (quarters & 16) != 0  ? squared * squared
                               : (quarters & 8) != 0 ? squared
                                                     : splat(1);
                Float4 factor = squared;
                for (int bit = 4; (quarters & (2 * bit - 1)) != 0 && bit > 0; bit /= 2) {
                    factor = sqrt(factor);
                    if ((quarters & bit) != 0) power *= factor;
                }
                const Float4 share = ball.strength / power;
                for (int lane = 0; lane < 4; ++lane) values[y * size.x + x + lane] += share[lane];
            }
        }
    }

    void add_particle(Vec2 centre) {
        const GridPoint low = glm::max(GridPoint(to_nodes(centre - BallScene::particle_radius)), 0);
        const GridPoint high = glm::min(GridPoint(to_nodes(centre + BallScene::particle_radius)) + 1, size);
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const Vec2 offset = (Vec2(place({x, y})) - centre) / BallScene::particle_radius;
                values[y * size.x + x] += square(std::max(0.0f, 1 - glm::dot(offset, offset)));
            }
        }
    }

    double cell_;
    DVec2 origin_{0};
};

// Erodes the mask. Returns the nodes at which a disc as wide as the tolerance lies wholly inside it.
Mask deep_in(const Mask& mask, GridPoint size) {
    constexpr int radius = cells_in_tolerance / 2;
    Mask deep = mask;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            if (x * x + y * y > radius * radius + 1) continue;
            const std::ptrdiff_t shift = std::ptrdiff_t{y} * size.x + x;
            const std::ptrdiff_t end = std::ssize(mask) - std::max<std::ptrdiff_t>(shift, 0);
            std::uint8_t* __restrict const out = deep.data();
            const std::uint8_t* const in = mask.data();
            for (std::ptrdiff_t i = std::max<std::ptrdiff_t>(-shift, 0); i < end; ++i)
                out[i] &= in[i + shift];
        }
    }
    return deep;
}

Mask opposite_of(Mask mask) {
    for (std::uint8_t& bit : mask) bit ^= 1U;
    return mask;
}

// Labels the connected components of the mask, starting from 1. Marching squares draws one loop for each.
std::vector<int> parts_of(const Mask& mask, GridPoint size, bool diagonally) {
    std::vector<int> parts(mask.size());
    const int aside = diagonally ? 1 : 0;
    std::vector<int> parents{0};
    const auto root_of = [&](int part) {
        while (parents[part] != part) part = parents[part] = parents[parents[part]];
        return part;
    };
    for (int i = 0; i < std::ssize(mask); ++i) {
        if (mask[i] == 0) continue;
        parts[i] = i % size.x > 0 ? parts[i - 1] : 0;
        if (parts[i] == 0) parts[i] = parents.emplace_back(static_cast<int>(parents.size()));
        for (int below = i - size.x - aside; below <= i - size.x + aside; ++below) {
            if (below >= 0 && parts[below] != 0 && parts[below] != parts[i])
                parents[root_of(parts[below])] = root_of(parts[i]);
        }
    }
    std::vector<int> numbers(parents.size());
    int count = 0;
    for (int part = 1; part < std::ssize(parents); ++part)
        numbers[part] = root_of(part) == part ? ++count : 0;
    for (int part = 1; part < std::ssize(parents); ++part) numbers[part] = numbers[root_of(part)];
    for (int& part : parts) part = numbers[part];
    return parts;
}

// Returns, for each node, 1 + the index of the innermost loop around it, or 0 if there is none.
std::vector<int> faces_of(const geometry::Outline& outline, const Grid& grid) {
    std::vector<std::vector<std::pair<double, int>>> rows(grid.size.y);
    for (int i = 0; i < std::ssize(outline); ++i) {
        geometry::for_each_edge({outline[i]}, [&](Vec2 from, Vec2 to) {
            const DVec2 a = grid.to_nodes(from);
            const DVec2 b = grid.to_nodes(to);
            for (int y = static_cast<int>(std::ceil(std::min(a.y, b.y))); y < std::max(a.y, b.y); ++y)
                rows.at(y).emplace_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), i + 1);
        });
    }
    std::vector<int> faces(grid.values.size());
    for (int y = 0; y < grid.size.y; ++y) {
        std::sort(rows[y].begin(), rows[y].end());
        std::vector<int> around{0};
        int x = 0;
        for (const auto& [at, face] : rows[y]) {
            for (; x < at; ++x) faces.at(y * grid.size.x + x) = around.back();
            if (around.back() == face) {
                around.pop_back();
            } else {
                around.push_back(face);
            }
        }
    }
    return faces;
}

// Regions that a wide passage joins must be in the same face. Regions that a wide band separates must not be.
std::string mismatch_in_faces(const Mask& deep, const Mask& other_deep, const std::vector<int>& faces,
                              const std::vector<bool>& fitting, const Grid& grid) {
    const std::vector<int> joined = parts_of(deep, grid.size, false);
    const std::vector<int> unparted = parts_of(opposite_of(other_deep), grid.size, true);
    std::vector<int> face_of_part(deep.size(), -1);
    std::vector<int> part_of_face(fitting.size(), -1);
    const auto agrees = [](int& known, int value) { return (known = known < 0 ? value : known) == value; };
    for (int i = 0; i < std::ssize(deep); ++i) {
        if (deep[i] == 0) continue;
        const char* const mismatch =
            !fitting[faces[i]]                             ? "a loop is missing"
            : !agrees(face_of_part[joined[i]], faces[i])   ? "one part is traced as two"
            : !agrees(part_of_face[faces[i]], unparted[i]) ? "two parts are traced as one"
                                                           : nullptr;
        const DVec2 at = grid.place({i % grid.size.x, i / grid.size.x});
        if (mismatch != nullptr) return fmt::format("{} at {:.3f}, {:.3f}", mismatch, at.x, at.y);
    }
    return "";
}

bool any_edges_meet(const geometry::Outline& outline) {
    std::vector<std::pair<DVec2, DVec2>> edges;
    geometry::for_each_edge(outline, [&](Vec2 from, Vec2 to) { edges.emplace_back(from, to); });
    const auto left = [](const auto& edge) { return std::min(edge.first.x, edge.second.x); };
    std::sort(edges.begin(), edges.end(), [&](const auto& a, const auto& b) { return left(a) < left(b); });
    const auto straddles = [](const auto& a, const auto& b) {
        return cross(a.second - a.first, b.first - a.first) * cross(a.second - a.first, b.second - a.first) <
               0;
    };
    for (auto a = edges.begin(); a != edges.end(); ++a) {
        for (auto b = a + 1; b != edges.end() && left(*b) <= std::max(a->first.x, a->second.x); ++b) {
            if (a->first == b->first || (straddles(*a, *b) && straddles(*b, *a))) return true;
        }
    }
    return false;
}

int winding_round(DVec2 point, const geometry::Loop& loop) {
    int winding = 0;
    DVec2 a = loop.back();
    for (const DVec2 b : loop) {
        if ((a.y <= point.y) != (b.y <= point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y))
            winding += b.y > a.y ? 1 : -1;
        a = b;
    }
    return winding;
}

// Checks the winding. An outer loop must lie in a hole or in no other loop, and a hole must lie in liquid.
bool is_wound_alike(const geometry::Outline& outline) {
    for (const geometry::Loop& loop : outline) {
        int winding = 0;
        for (const geometry::Loop& other : outline)
            winding += &other == &loop ? 0 : winding_round(loop.front(), other);
        if (winding != (geometry::moments_of({loop}).area > 0 ? 0 : 1)) return false;
    }
    return true;
}

}  // namespace

Comparison compare(const BallScene& scene, const geometry::Outline& outline) {
    if (any_edges_meet(outline)) return {"two edges meet"};
    if (!is_wound_alike(outline)) return {"a loop is wound the wrong way"};

    const Grid grid(scene);
    Mask inside(grid.values.size());
    std::transform(grid.values.begin(), grid.values.end(), inside.begin(),
                   [](float value) { return value >= 0; });
    const Mask outside = opposite_of(inside);
    const auto count = [](const std::vector<int>& parts) {
        return *std::max_element(parts.begin(), parts.end());
    };
    Comparison comparison{
        "", geometry::moments_of(outline).area / grid.area() - 1,
        count(parts_of(inside, grid.size, true)) + count(parts_of(outside, grid.size, false)) - 1};

    const std::vector<int> faces = faces_of(outline, grid);
    std::vector<bool> liquid{false};
    for (const geometry::Loop& loop : outline) liquid.push_back(geometry::moments_of({loop}).area > 0);
    const Mask deep_inside = deep_in(inside, grid.size);
    const Mask deep_outside = deep_in(outside, grid.size);
    comparison.mismatch = mismatch_in_faces(deep_inside, deep_outside, faces, liquid, grid);
    liquid.flip();
    if (comparison.mismatch.empty())
        comparison.mismatch = mismatch_in_faces(deep_outside, deep_inside, faces, liquid, grid);
    if (comparison.mismatch.empty() && !(std::abs(comparison.area_error) <= 0.01))
        comparison.mismatch = fmt::format("the area is {:.2f}% out", 100 * comparison.area_error);
    return comparison;
}

}  // namespace slosh
