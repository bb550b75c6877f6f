#include "importer/drawing.h"

#include "slosh/base/pose.h"

#include <fmt/format.h>

namespace slosh::importer {

Transform matrix(DVec2 x, DVec2 y, DVec2 offset) {
    return {glm::dvec3(x, 0), glm::dvec3(y, 0), glm::dvec3(offset, 1)};
}

Transform translate_scale(DVec2 offset, DVec2 scale) {
    return matrix({scale.x, 0}, {0, scale.y}, offset);
}

Transform rotation(double degrees) {
    const DVec2 axis = rounded(direction(to_radians(std::fmod(degrees, 360))), 14);
    return matrix(axis, perp(axis));
}

void DrawnShape::transform_by(const Transform& outer) {
    transform = outer * transform;
    for (Clip& clip : clips) clip.transform = outer * clip.transform;
}

std::vector<DrawnShape> DrawnShape::layers() const {
    std::vector<DrawnShape> parts;
    if (filled) parts.emplace_back(*this).stroke.radius = 0;
    if (stroke.radius > 0) {
        parts.emplace_back(*this).filled = false;
        parts.back().fill_colour = stroke_colour;
    }
    return parts;
}

PageRect bounds_of(std::span<const DrawnShape> shapes, bool with_strokes) {
    PageRect bounds;
    for (const DrawnShape& shape : shapes) {
        const DVec2 reach = (with_strokes ? shape.stroke.radius : 0) *
                            DVec2(std::hypot(shape.transform[0].x, shape.transform[1].x),
                                  std::hypot(shape.transform[0].y, shape.transform[1].y));
        for (std::size_t i = 0; i < shape.path.size(); ++i) {
            using Kind = geometry::PathStep::Kind;
            const geometry::PathStep& step = shape.path[i];
            const int samples = step.kind == Kind::move || step.kind == Kind::line ? 1 : 32;
            for (int k = 1; k <= samples; ++k) {
                const DVec2 point = k == samples ? step.to
                                                 : geometry::point_along(shape.path[i - 1].to, step,
                                                                         static_cast<double>(k) / samples);
                for (const double side : {-1, 1}) bounds.add(apply(shape.transform, point) + side * reach);
            }
        }
    }
    return bounds;
}

void Drawing::warn(std::string_view label, std::string_view cause) {
    std::string warning = fmt::format("{}: {}", label, cause);
    if (warnings.empty() || warnings.back() != warning) warnings.push_back(std::move(warning));
}

}  // namespace slosh::importer
