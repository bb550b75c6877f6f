#include "slosh/render/ink_lab.h"

#include "gpu_current.h"

#include <optional>

namespace slosh {

struct InkLab::Parts {
    struct OnCpu {
        Current current;
        gl::Texture flow;
        gl::Texture ink;
    };

    Passes passes;
    Cells size;
    std::optional<GpuCurrent> gpu = std::nullopt;
    std::optional<OnCpu> cpu = std::nullopt;
    std::shared_ptr<gl::Target> target = nullptr;
};

bool InkLab::has_gpu() {
    return Passes::are_possible();
}

InkLab::InkLab(const std::filesystem::path& data, Cells size, bool on_gpu)
    : parts_(std::make_unique<Parts>(Parts{Passes(data), size})) {
    if (on_gpu) {
        parts_->gpu.emplace(data, size);
    } else {
        parts_->cpu.emplace(Parts::OnCpu{
            Current(size), {extent_of(size), gl::rgba_floats}, {extent_of(size), gl::rgba_halves}});
    }
}

InkLab::~InkLab() = default;

CurrentSolver& InkLab::solver() {
    if (parts_->gpu) return *parts_->gpu;
    return parts_->cpu->current;
}

Image InkLab::picture(View view, Pixels size) {
    auto& [passes, cells, gpu, cpu, target] = *parts_;
    if (!target || target->texture().size() != size)
        target = std::make_shared<gl::Target>(size, gl::rgba_bytes);
    if (cpu) {
        upload(cpu->flow, cpu->current.flow());
        upload(cpu->ink, cpu->current.flow().ink);
    }
    passes["view"]
        .set("flow", gpu ? gpu->flow().texture() : cpu->flow, 0)
        .set("ink", gpu ? gpu->ink().texture() : cpu->ink, 1)
        .set("view", static_cast<float>(static_cast<int>(view)))
        .set("size", Vec2(cells))
        .set("pixels", Vec2(size));
    passes.run(*target);
    return target;
}

}  // namespace slosh
