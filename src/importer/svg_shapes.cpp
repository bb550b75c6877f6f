#include "svg_shapes.h"

#include "slosh/geometry/path_data.h"
#include "slosh/geometry/pieces.h"
#include "slosh/geometry/region.h"
#include "slosh/level/figure.h"
#include "slosh/level/level.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::svg {
namespace {

constexpr int decimals = 3;
constexpr PathLimits path_limits{0.001, limits::coordinate, limits::points};
constexpr double thinnest = 0.05;  // Thinner strokes are widened, so that they are visible.
constexpr double thin_radius =
    2 * Level::usual_spacing;  // Below this radius, all caps and joins are treated as round.

bool keeps_angles(const Transform& transform) {
    const DVec2 x = transform[0];
    const DVec2 y = transform[1];
    return std::min(glm::distance(left_of(x), y), glm::distance(left_of(y), x)) < 1e-3 * glm::length(x);
}

Path mapped(const Path& source, const Transform& transform) {
    const bool round = std::all_of(source.begin(), source.end(),
                                   [](const PathStep& step) { return step.radii.x == step.radii.y; });
    Path path = round && keeps_angles(transform) ? source : in_cubics(source);
    DVec2 from{0};
    for (PathStep& step : path) {
        step.to = apply(transform, step.to);
        for (DVec2& handle : step.handles()) handle = apply(transform, handle);
        step.radii *= scale_of(transform);
        // Rounding up the radius of a half circle would flatten it. A radius that is too short grows to fit,
        // so shrinking it is safe.
        if (step.kind == PathStep::Kind::arc && step.radii.x < 0.5001 * glm::distance(from, step.to))
            step.radii *= 0.99;
        step.anticlockwise = step.anticlockwise != (cross(DVec2(transform[0]), DVec2(transform[1])) < 0);
        from = step.to;
    }
    return path;
}

Outline fill_of(const Shape& shape, const Transform& transform) {
    const Outline lines = flatten(mapped(shape.path, transform), path_limits);
    return shape.even_odd ? unite_even_odd(lines) : unite(lines);
}

// The pen is round only in the shape's own coordinates, so the stroke is built there and then transformed.
Outline stroke_of(const Shape& shape, const Transform& transform) {
    const double scale = scale_of(transform);
    const Transform to_metres = shifting(-shape.path.front().to * scale, DVec2(scale));
    Nib nib = shape.nib;
    nib.radius = std::clamp(nib.radius * scale, thinnest / 2, limits::coordinate);
    Outline outline =
        drawn_with(nib, flatten(mapped(shape.path, to_metres), path_limits), path_limits.tolerance);
    const Transform rest = transform * glm::inverse(to_metres);
    for (Loop& loop : outline) {
        for (Vec2& point : loop)
            point = glm::clamp(apply(rest, point), -limits::coordinate, limits::coordinate);
    }
    return unite(outline);
}

Outline clipped(Outline outline, const Clip* clip, const Transform& to_board) {
    for (; clip != nullptr; clip = clip->outer.get()) {
        Outline window;
        for (const Shape& shape : clip->shapes) {
            Outline cover = cover_of(shape, to_board);
            if (!shape.dark) cover.insert(cover.end(), window.begin(), window.end());
            window = shape.dark ? subtract(window, cover) : unite(cover);
        }
        outline = intersect(outline, window);
    }
    return outline;
}

Node path_shape(const Path& path) {
    return Node::object({{"path", Node::of(path_data_of(path, decimals))}});
}

Node outline_shape(const Outline& outline) {
    Path path;
    for (const Loop& loop : simplified(outline, static_cast<float>(path_limits.tolerance))) {
        const Path one = path_through(std::vector<DVec2>(loop.begin(), loop.end()), true);
        path.insert(path.end(), one.begin(), one.end());
    }
    return path_shape(path);
}

bool is_alike(const Outline& a, const Outline& b) {
    return std::abs(moments_of(a).area - moments_of(b).area) <= 1e-4 * moments_of(a).area;
}

// Makes the winding of the subpaths alternate with their nesting depth, so that the non-zero fill rule leaves
// the same holes as the even-odd rule.
Path wound_by_depth(const Path& path) {
    std::vector<Path> parts;
    for (const PathStep& step : in_cubics(path)) {
        if (step.kind == PathStep::Kind::move) parts.emplace_back();
        parts.back().push_back(step);
    }
    std::vector<Outline> lines;
    lines.reserve(parts.size());
    for (const Path& part : parts) lines.push_back(flatten(part, path_limits));
    const std::vector<Region> regions(lines.begin(), lines.end());
    Path wound;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Path& part = parts[i];
        const auto around = std::count_if(regions.begin(), regions.end(), [&](const Region& other) {
            return &other != &regions[i] && other.contains(part.front().to);
        });
        if ((moments_of(lines[i]).area > 0) == (around % 2 == 0)) {
            wound.insert(wound.end(), part.begin(), part.end());
            continue;
        }
        wound.push_back({PathStep::Kind::move, part.back().to});
        for (std::size_t k = part.size(); --k > 0;)
            wound.push_back({part[k].kind == PathStep::Kind::cubic ? part[k].kind : PathStep::Kind::line,
                             part[k - 1].to,
                             {part[k].bends[1], part[k].bends[0]}});
        wound.push_back({PathStep::Kind::close, part.back().to});
    }
    return wound;
}

Node fill_shape(const Shape& shape, const Transform& transform, const Outline& fill) {
    const Path path = mapped(shape.path, transform);
    const DVec2 x = transform[0];
    if (shape.form == Shape::Form::rect &&
        std::abs(x.x * x.y) + std::abs(transform[1].x * transform[1].y) < 1e-9 * glm::dot(x, x))
        return Node::object(
            {{"rect", rect_between(rounded(path[0].to, decimals), rounded(path[2].to, decimals))}});
    if (shape.form == Shape::Form::circle && keeps_angles(transform)) {
        const DVec2 centre = rounded((path[0].to + path[1].to) / 2.0, decimals);
        return Node::object(
            {{"circle", Node::numbers({centre.x, centre.y,
                                       rounded(glm::distance(path[0].to, path[1].to) / 2, decimals)})}});
    }
    if (!shape.even_odd || is_alike(fill, unite(flatten(path, path_limits)))) return path_shape(path);
    const Path wound = wound_by_depth(path);
    return std::abs(moments_of(unite(flatten(wound, path_limits))).area / moments_of(fill).area - 1) < 0.003
               ? path_shape(wound)
               : outline_shape(fill);
}

Node stroke_shape(const Shape& shape, const Transform& transform) {
    const double radius = shape.nib.radius * scale_of(transform);
    const bool round = shape.nib.cap == Nib::Cap::round && shape.nib.join == Nib::Join::round;
    if (!keeps_angles(transform) || (!round && shape.form != Shape::Form::circle && radius > thin_radius))
        return outline_shape(stroke_of(shape, transform));
    Node node = path_shape(mapped(shape.path, transform));
    node.set("width", Node::of(rounded(std::max(2 * radius, thinnest), decimals)));
    return node;
}

}  // namespace

Outline cover_of(const Shape& shape, const Transform& to_board) {
    const Transform transform = to_board * shape.transform;
    if (!(scale_of(transform) > 0)) return {};
    Outline cover = shape.filled ? fill_of(shape, transform) : Outline();
    if (shape.nib.radius == 0) return cover;
    for (Loop& loop : stroke_of(shape, transform)) cover.push_back(std::move(loop));
    return unite(cover);
}

std::vector<Node> shapes_for(const Shape& shape, const Transform& to_board) {
    const Outline cover = cover_of(shape, to_board);
    const Outline shown = clipped(cover, shape.clip.get(), to_board);
    if (shown.empty()) return {};
    if (!is_alike(cover, shown)) return {outline_shape(shown)};
    const Transform transform = to_board * shape.transform;
    std::vector<Node> nodes;
    if (const Outline fill = shape.filled ? fill_of(shape, transform) : Outline(); !fill.empty())
        nodes.push_back(fill_shape(shape, transform, fill));
    if (shape.nib.radius > 0) nodes.push_back(stroke_shape(shape, transform));
    return nodes;
}

}  // namespace slosh::svg
