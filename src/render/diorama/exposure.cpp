#include "exposure.h"

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

// A driver aborts a draw call that takes seconds, so large images are drawn in bands.
constexpr int most_rays_a_call = 1 << 21;

void fit(std::optional<gl::Target>& target, Pixels size) {
    if (!target || target->texture().size() != size) target.emplace(size, gl::rgba_bytes).add_stencil();
}

}  // namespace

void Exposure::advance(Pixels size, const Outlook& outlook, const Cast& cast) {
    if (!picture_ || picture_->texture().size() != size) start_again();
    fit(picture_, size);
    const double share = outlook.rays / (1.0 * size.x * size.y);
    const bool anew = !std::exchange(sketched_, true);
    if (anew) samples_ = rows_ = 0;
    if (anew && share < 1) {
        fit(sketch_, glm::max(Pixels(DVec2(size) * std::sqrt(share)), 1));
        sketch_->surface().bind();
        glDisable(GL_BLEND);
        cast(sketch_->texture().size(), 0);
        glEnable(GL_BLEND);
        return;
    }
    // After a restart, only whole passes are drawn. An extra sample in part of the image would be visible.
    refine(outlook.rays == Outlook().rays ? std::numeric_limits<std::int64_t>::max()
           : anew                         ? static_cast<std::int64_t>(share) * size.x * size.y
                                          : outlook.rays,
           outlook.samples, cast);
}

void Exposure::refine(std::int64_t rays, int most_samples, const Cast& cast) {
    const Pixels size = picture_->texture().size();
    picture_->surface().bind();
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (std::int64_t left = std::max<std::int64_t>(rays / size.x, 1); left > 0 && samples_ < most_samples;) {
        const auto band =
            static_cast<int>(std::min<std::int64_t>({left, size.y - rows_, most_rays_a_call / size.x}));
        glScissor(0, size.y - rows_ - band, size.x, band);
        // Blending sample n with a weight of 1 / n keeps the mean of all samples.
        glBlendColor(0, 0, 0, 1 / static_cast<float>(samples_ + 1));
        cast(size, samples_);
        glFlush();
        left -= band;
        rows_ = (rows_ + band) % size.y;
        samples_ += rows_ == 0 ? 1 : 0;
    }
    glDisable(GL_SCISSOR_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Exposure::develop(const gl::Program& program, const std::function<void()>& fill) const {
    const Pixels size = picture_->texture().size();
    const int sketchy = samples_ > 0 ? 0 : size.y - rows_;
    program.use().set("smoothing", samples_ < 4 ? 1.0f : 0.0f);
    glEnable(GL_SCISSOR_TEST);
    for (const bool refined : {false, true}) {
        const int rows = refined ? size.y - sketchy : sketchy;
        if (rows == 0) continue;
        glScissor(0, refined ? sketchy : 0, size.x, rows);
        program.set("picture", (refined ? picture_ : sketch_)->texture(), 0);
        fill();
    }
    glDisable(GL_SCISSOR_TEST);
}

}  // namespace slosh
