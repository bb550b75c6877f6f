#include "render/ink/fine_ink.h"

#include "slosh/physics/common/coupling.h"

#include <cmath>

namespace slosh::render {
namespace {

constexpr int max_fine_cells = 420;  // Along the longer side.
constexpr int max_ticks_per_update = 10;
constexpr float coarse_match_rate = 0.1f;  // Per tick. A higher rate smooths the threads away.

}  // namespace

FineInk::FineInk(const std::filesystem::path& data_dir, const physics::GridState& flow, float cell_size,
                 bool refine)
    : passes_(data_dir),
      cell_size_(cell_size),
      area_{Vec2(-cell_size), Vec2(flow.ink.extent() - 1) * cell_size},
      scale_(std::clamp(max_fine_cells / std::max(flow.size().x, flow.size().y), 1, 6)),
      flow_(flow.ink.extent(), gfx::rgba16f),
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
    // Rewinding runs the flow backwards. A jump in time starts again from the coarse ink.
    const bool jumps = std::abs(ticks) > max_ticks_per_update;
    const float seconds = jumps ? 0 : static_cast<float>(ticks) / physics::ticks_per_second;
    cells_.update(flow, cell_size_, seconds);
    upload(coarse_, flow.ink);
    if (!fine_) return;
    upload(flow_, flow);
    if (jumps) return match_coarse(1);
    advect(seconds);
    compute_means();
    match_coarse(1 - std::pow(1 - coarse_match_rate, static_cast<float>(std::abs(ticks))));
}

template <class SetInputs>
void FineInk::run_on_ink(const std::string& name, const std::string& defines, const gfx::RenderTarget& target,
                         const SetInputs& set_inputs) {
    target.framebuffer().bind();
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const InkCells::Kind kind : {InkCells::open, InkCells::walled}) {
        set_inputs(passes_.use_on(area_, name, std::string(InkCells::define_for(kind)) + defines)
                       .set("flow", flow_, 0)
                       .set("scale", static_cast<float>(scale_)));
        ShaderPasses::run(target, cells_.of_kind(kind));
    }
}

void FineInk::advect(float seconds) {
    const gfx::Texture& ink = fine_->ink.texture();
    run_on_ink("advect_ink", "", fine_->predicted,
               [&](const gfx::Program& program) { program.set("ink", ink, 1).set("seconds", seconds); });
    run_on_ink("advect_ink", "#define CORRECTION", fine_->ink.swap(), [&](const gfx::Program& program) {
        program.set("ink", ink, 1).set("predicted", fine_->predicted.texture(), 2).set("seconds", seconds);
    });
}

void FineInk::compute_means() {
    passes_.use("downsample_ink")
        .set("ink", fine_->ink.texture(), 0)
        .set("scale", static_cast<float>(scale_));
    passes_.run(fine_->means);
}

void FineInk::match_coarse(float blend) {
    const gfx::Texture& ink = fine_->ink.texture();
    run_on_ink("match_coarse", "", fine_->ink.swap(), [&](const gfx::Program& program) {
        program.set("ink", ink, 1)
            .set("coarse_ink", coarse_, 2)
            .set("fine_means", fine_->means.texture(), 3)
            .set("blend", blend);
    });
}

physics::InkGrid FineInk::read_means(physics::CellCoord size) {
    compute_means();
    return read_grid(fine_->means, size);
}

}  // namespace slosh::render
