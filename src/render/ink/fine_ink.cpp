#include "render/ink/fine_ink.h"

#include "slosh/physics/common/coupling.h"

#include <cmath>

namespace slosh::render {
namespace {

constexpr int max_fine_cells = 420;  // Along the longer side.
constexpr int max_ticks_per_update = 10;
constexpr float coarse_match_rate = 0.1f;  // Per tick. A higher rate smooths the threads away.

}  // namespace

FineInk::FineInk(const std::filesystem::path& data_dir, const physics::GridState& flow, bool refine)
    : passes_(data_dir),
      scale_(std::clamp(max_fine_cells / std::max(flow.size().x, flow.size().y), 1, 6)),
      flow_(flow.ink.extent(), gfx::rgba32f),
      coarse_(flow.ink.extent(), gfx::rgba16f) {
    const gfx::Pixels size = flow.ink.extent() * scale_;
    if (refine && ShaderPasses::is_supported())
        fine_.emplace(
            FineTargets{{size, gfx::rgba16f}, {size, gfx::rgba16f}, {flow.ink.extent(), gfx::rgba16f}});
}

void FineInk::update(const physics::GridState& flow, int tick) {
    if (tick == tick_) return;
    const int ticks = tick_ ? tick - *tick_ : max_ticks_per_update + 1;
    tick_ = tick;
    upload(coarse_, flow.ink);
    if (!fine_) return;
    upload(flow_, flow);
    // Rewinding runs the flow backwards. A jump in time starts again from the coarse ink.
    if (std::abs(ticks) > max_ticks_per_update) return match_coarse(1);
    passes_.advect_ink(flow_, fine_->ink, fine_->predicted,
                       static_cast<float>(ticks) / physics::ticks_per_second, scale_);
    compute_means();
    match_coarse(1 - std::pow(1 - coarse_match_rate, static_cast<float>(std::abs(ticks))));
}

void FineInk::compute_means() {
    passes_["downsample_ink"].set("ink", fine_->ink.texture(), 0).set("scale", static_cast<float>(scale_));
    passes_.run(fine_->means);
}

void FineInk::match_coarse(float blend) {
    passes_["match_coarse"]
        .set("flow", flow_, 0)
        .set("ink", fine_->ink.texture(), 1)
        .set("coarse_ink", coarse_, 2)
        .set("fine_means", fine_->means.texture(), 3)
        .set("scale", static_cast<float>(scale_))
        .set("blend", blend);
    passes_.run(fine_->ink.swap());
}

physics::InkGrid FineInk::read_means(physics::CellCoord size) {
    compute_means();
    return read_grid(fine_->means, size);
}

}  // namespace slosh::render
