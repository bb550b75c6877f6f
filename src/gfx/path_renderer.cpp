#include "slosh/gfx/path_renderer.h"

#include <algorithm>
#include <utility>

namespace slosh::gfx {
namespace {

// These values must match path.vert.
constexpr float fan_part = 0;
constexpr float line_part = 1;

Vec2 outward_normal(Vec2 from, Vec2 to) {
    return -perp(to - from) / std::max(glm::distance(from, to), 1e-20f);
}

// Returns the mitre vector between two edge normals. It is long enough to keep the line's width around a
// corner, but its length is limited to 2.
Vec2 mitre_vector(Vec2 before, Vec2 after) {
    return (before + after) / std::max(1 + glm::dot(before, after), 0.5f);
}

}  // namespace

PathRenderer::PathRenderer(const std::filesystem::path& data_dir)
    : program_(data_dir / "shaders", "gfx/path.vert", "gfx/path.frag") {}

void PathRenderer::begin(const glm::mat4& to_clip, float pixel_size) {
    program_.use().set("to_clip", to_clip).set("pixel", pixel_size);
    stencil_is_clear_ = false;
}

void PathRenderer::draw(const geometry::Outline& outline, float part) {
    edges_.clear();
    for (const geometry::Loop& loop : outline) {
        const auto at = [&](std::size_t i) { return loop[i < loop.size() ? i : i - loop.size()]; };
        Vec2 normal = outward_normal(at(0), at(1));
        Vec2 start = mitre_vector(outward_normal(loop.back(), at(0)), normal);
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const Vec2 next = outward_normal(at(i + 1), at(i + 2));
            const Vec2 end = mitre_vector(std::exchange(normal, next), next);
            edges_.push_back({{at(i), at(i + 1)}, {std::exchange(start, end), end}, loop.front()});
        }
    }
    program_.use().set("part", part);
    instances_.draw(std::as_bytes(std::span(edges_)));
}

void PathRenderer::write_stencil(const geometry::Outline& outline) {
    if (!std::exchange(stencil_is_clear_, true)) glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NEVER, 0, 1);
    glStencilOp(GL_INVERT, GL_KEEP, GL_KEEP);
    draw(outline, fan_part);
    glStencilFunc(GL_NOTEQUAL, 0, 1);
    glStencilOp(GL_KEEP, GL_ZERO, GL_ZERO);
}

void PathRenderer::fill_solid(const geometry::Outline& outline, Colour colour) {
    if (outline.empty()) return;
    fill(outline, [&] {
        program_.set("paint", colour);
        draw({geometry::corners_of(geometry::bounds_of(outline))}, fan_part);
    });
}

void PathRenderer::stroke(const geometry::Outline& outline, const LineStyle& style) {
    program_.use().set("paint", style.colour).set("width", style.width).set("light", style.light);
    draw(outline, line_part);
}

}  // namespace slosh::gfx
