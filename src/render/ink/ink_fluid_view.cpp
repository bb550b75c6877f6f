#include "slosh/render/ink/ink_fluid_view.h"

#include "render/ink/gpu_grid_solver.h"

#include <optional>

namespace slosh::render {

struct InkFluidView::Impl {
    struct CpuState {
        physics::CpuGridSolver solver;
        gfx::Texture flow;
        gfx::Texture ink;
    };

    ShaderPasses passes;
    physics::CellCoord size;
    std::optional<GpuGridSolver> gpu = std::nullopt;
    std::optional<CpuState> cpu = std::nullopt;
    std::shared_ptr<gfx::RenderTarget> target = nullptr;
};

bool InkFluidView::has_gpu() {
    return ShaderPasses::is_supported();
}

InkFluidView::InkFluidView(const std::filesystem::path& data_dir, physics::CellCoord size, bool on_gpu)
    : impl_(std::make_unique<Impl>(Impl{ShaderPasses(data_dir), size})) {
    if (on_gpu) {
        impl_->gpu.emplace(data_dir, size);
    } else {
        impl_->cpu.emplace(Impl::CpuState{physics::CpuGridSolver(size),
                                          {physics::padded_extent(size), gfx::rgba32f},
                                          {physics::padded_extent(size), gfx::rgba16f}});
    }
}

InkFluidView::~InkFluidView() = default;

physics::GridSolver& InkFluidView::solver() {
    if (impl_->gpu) return *impl_->gpu;
    return impl_->cpu->solver;
}

gfx::GpuImage InkFluidView::render_to_image(Mode mode, gfx::Pixels size) {
    auto& [passes, cells, gpu, cpu, target] = *impl_;
    if (!target || target->texture().size() != size)
        target = std::make_shared<gfx::RenderTarget>(size, gfx::rgba8);
    if (cpu) {
        upload(cpu->flow, cpu->solver.state());
        upload(cpu->ink, cpu->solver.state().ink);
    }
    passes.use("view")
        .set("flow", gpu ? gpu->flow().texture() : cpu->flow, 0)
        .set("ink", gpu ? gpu->ink().texture() : cpu->ink, 1)
        .set("view", static_cast<float>(static_cast<int>(mode)))
        .set("size", Vec2(cells))
        .set("pixels", Vec2(size));
    passes.run(*target);
    return {target, &target->texture()};
}

}  // namespace slosh::render
