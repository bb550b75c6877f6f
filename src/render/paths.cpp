#include "paths.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

// These values must match path.vert.
constexpr float fan_part = 0;
constexpr float line_part = 1;

Vec2 outwards_of(Vec2 from, Vec2 to) {
    return -left_of(to - from) / std::max(glm::distance(from, to), 1e-20f);
}

// Returns the mitre vector between two edge normals. It is long enough to keep the line's width around a
// corner, but its length is limited to 2.
Vec2 mitre_of(Vec2 before, Vec2 after) {
    return (before + after) / std::max(1 + glm::dot(before, after), 0.5f);
}

}  // namespace

Paths::Paths(const std::filesystem::path& data) : program_(data / "shaders", "path.vert", "path.frag") {}

void Paths::begin(const glm::mat4& to_clip, float pixel) {
    program_.use().set("to_clip", to_clip).set("pixel", pixel);
    stencil_is_clear_ = false;
}

void Paths::draw(const Outline& outline, float part) {
    edges_.clear();
    for (const Loop& loop : outline) {
        const auto at = [&](std::size_t i) { return loop[i < loop.size() ? i : i - loop.size()]; };
        Vec2 own = outwards_of(at(0), at(1));
        Vec2 start = mitre_of(outwards_of(loop.back(), at(0)), own);
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const Vec2 next = outwards_of(at(i + 1), at(i + 2));
            const Vec2 end = mitre_of(std::exchange(own, next), next);
            edges_.push_back({{at(i), at(i + 1)}, {std::exchange(start, end), end}, loop.front()});
        }
    }
    program_.use().set("part", part);
    instances_.draw(std::as_bytes(std::span(edges_)));
}

void Paths::mask(const Outline& outline) {
    if (!std::exchange(stencil_is_clear_, true)) glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NEVER, 0, 1);
    glStencilOp(GL_INVERT, GL_KEEP, GL_KEEP);
    draw(outline, fan_part);
    glStencilFunc(GL_NOTEQUAL, 0, 1);
    glStencilOp(GL_KEEP, GL_ZERO, GL_ZERO);
}

void Paths::fill_with(const Outline& outline, Colour colour) {
    if (outline.empty()) return;
    fill(outline, [&] {
        program_.set("paint", colour);
        draw({corners_of(bounds_of(outline))}, fan_part);
    });
}

void Paths::stroke(const Outline& outline, const Pen& pen) {
    program_.use().set("paint", pen.colour).set("width", pen.width).set("light", pen.light);
    draw(outline, line_part);
}

}  // namespace slosh
