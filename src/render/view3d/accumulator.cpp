#include "render/view3d/accumulator.h"

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

// A driver aborts a draw call that takes seconds, so large images are drawn in bands.
constexpr int max_rays_per_call = 1 << 21;

void ensure_target_size(std::optional<gfx::RenderTarget>& target, gfx::Pixels size) {
    if (!target || target->texture().size() != size) target.emplace(size, gfx::rgba8).add_stencil();
}

}  // namespace

void Accumulator::advance(gfx::Pixels size, const View3dParams& params, const CastRays& cast_rays) {
    if (!image_ || image_->texture().size() != size) restart();
    ensure_target_size(image_, size);
    const double rays_per_pixel = params.ray_budget / (1.0 * size.x * size.y);
    const bool restarted = !std::exchange(started_, true);
    if (restarted) samples_ = rows_done_ = 0;
    if (restarted && rays_per_pixel < 1) {
        ensure_target_size(preview_, glm::max(gfx::Pixels(DVec2(size) * std::sqrt(rays_per_pixel)), 1));
        preview_->framebuffer().bind();
        glDisable(GL_BLEND);
        cast_rays(preview_->texture().size(), 0);
        glEnable(GL_BLEND);
        return;
    }
    // After a restart, only whole passes are drawn. An extra sample in part of the image would be visible.
    refine(params.ray_budget == View3dParams().ray_budget ? std::numeric_limits<std::int64_t>::max()
           : restarted ? static_cast<std::int64_t>(rays_per_pixel) * size.x * size.y
                       : params.ray_budget,
           params.samples, cast_rays);
}

void Accumulator::refine(std::int64_t rays, int max_samples, const CastRays& cast_rays) {
    const gfx::Pixels size = image_->texture().size();
    image_->framebuffer().bind();
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (std::int64_t rows_left = std::max<std::int64_t>(rays / size.x, 1);
         rows_left > 0 && samples_ < max_samples;) {
        const auto band = static_cast<int>(
            std::min<std::int64_t>({rows_left, size.y - rows_done_, max_rays_per_call / size.x}));
        glScissor(0, size.y - rows_done_ - band, size.x, band);
        // Blending sample n with a weight of 1 / n keeps the mean of all samples.
        glBlendColor(0, 0, 0, 1 / static_cast<float>(samples_ + 1));
        cast_rays(size, samples_);
        glFlush();
        rows_left -= band;
        rows_done_ = (rows_done_ + band) % size.y;
        samples_ += rows_done_ == 0 ? 1 : 0;
    }
    glDisable(GL_SCISSOR_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Accumulator::resolve(const gfx::Program& program, const std::function<void()>& fill) const {
    const gfx::Pixels size = image_->texture().size();
    const int preview_rows = samples_ > 0 ? 0 : size.y - rows_done_;
    program.use().set("smoothing", samples_ < 4 ? 1.0f : 0.0f);
    glEnable(GL_SCISSOR_TEST);
    for (const bool refined : {false, true}) {
        const int rows = refined ? size.y - preview_rows : preview_rows;
        if (rows == 0) continue;
        glScissor(0, refined ? preview_rows : 0, size.x, rows);
        program.set("picture", (refined ? image_ : preview_)->texture(), 0);
        fill();
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace slosh::render
