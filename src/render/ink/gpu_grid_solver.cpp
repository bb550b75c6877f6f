#include "render/ink/gpu_grid_solver.h"

namespace slosh::render {
namespace {

glm::vec4 to_vec4(Float4 lanes) {
    return {lanes[0], lanes[1], lanes[2], lanes[3]};
}

const gfx::Program& set_brush_uniforms(const gfx::Program& program, const physics::BrushStroke& brush) {
    return program.set("brush_line", glm::vec4(brush.line.from, brush.line.to))
        .set("brush_radius", brush.radius);
}

template <class Pair>
void upload_pairs(const gfx::Texture& texture, const Pair& pair_at) {
    std::vector<Vec2> pairs(static_cast<std::size_t>(texture.size().x) * texture.size().y);
    for (int i = 0; i < std::ssize(pairs); ++i) pairs[i] = pair_at(i);
    texture.update({0, 0}, texture.size(), pairs.data());
}

}  // namespace

GpuGridSolver::GpuGridSolver(const std::filesystem::path& data_dir, physics::CellCoord size)
    : passes_(data_dir),
      size_(size),
      flow_(physics::padded_extent(size), gfx::rgba32f),
      ink_(physics::padded_extent(size), gfx::rgba16f),
      predicted_flow_(physics::padded_extent(size), gfx::rg32f),
      predicted_ink_(physics::padded_extent(size), gfx::rgba16f),
      jets_(physics::padded_extent(size), gfx::rgba32f),
      sources_(physics::padded_extent(size), gfx::rgba16f) {
    physics::CpuGridSolver initial(size);
    for (int level = 0; level < initial.level_count(); ++level) {
        const gfx::Pixels extent = initial.pressure_system(level).pressure.extent();
        levels_.push_back({{extent, gfx::rg32f}, {extent, gfx::rgba32f}, {extent, gfx::rg32f}});
    }
    copy_from(initial);
    set_walls(initial.state().open);
    set_sources(initial.sources());
}

void GpuGridSolver::copy_from(physics::CpuGridSolver& other) {
    upload(flow_.texture(), other.state());
    upload(ink_.texture(), other.state().ink);
    for (int level = 0; level < level_count(); ++level) {
        const physics::CpuGridSolver::PressureSystem& problem = other.pressure_system(level);
        upload_pairs(levels_[level].problem.texture(),
                     [&](int i) { return Vec2(problem.pressure[i], problem.divergence[i]); });
    }
}

void GpuGridSolver::set_walls(const physics::MacField& open) {
    const std::vector<physics::MultigridLevel> hierarchy = physics::build_multigrid(open);
    for (std::size_t level = 0; level < hierarchy.size(); ++level) {
        const physics::MacField& weights = hierarchy[level].weights;
        physics::InkGrid sides(weights.size());
        for (int i = sides.begin(); i < sides.end(); ++i)
            sides[i] = Float4{weights.x[i], weights.x[i + 1], weights.y[i], weights.y[i + weights.step(1)]};
        upload(levels_[level].weights, sides);
        if (level + 1 < hierarchy.size())
            upload_pairs(levels_[level].parents, [&](int i) {
                return hierarchy[level + 1].inverse_diagonal.cell(hierarchy[level].parents[i]);
            });
    }
    use_kernel("apply_walls");
    passes_.run(flow_.swap());
}

void GpuGridSolver::set_sources(const physics::Sources& sources) {
    upload(jets_, {&sources.jets.x, &sources.jets.y, &sources.jet_strength, nullptr});
    upload(sources_, sources.ink);
}

const gfx::Program& GpuGridSolver::use_kernel(const std::string& name, int level) {
    return passes_.use(name)
        .set("flow", flow_.texture(), 0)
        .set("ink", ink_.texture(), 1)
        .set("pressure_grid", levels_[level].problem.texture(), 2)
        .set("weights", levels_[level].weights, 3)
        .set("parents", levels_[level].parents, 4);
}

void GpuGridSolver::advect(float seconds) {
    // This is MacCormack advection: the first pass predicts, and the second corrects the prediction.
    const gfx::Program& program = use_kernel("advect").set("seconds", seconds).set("size", Vec2(size_));
    program.set("predicted", flow_.texture(), 5).set("is_correction", 0.0f);
    passes_.run(predicted_flow_);
    program.set("predicted", predicted_flow_.texture(), 5).set("is_correction", 1.0f);
    passes_.run(flow_.swap());
}

void GpuGridSolver::diffuse(float amount) {
    use_kernel("diffuse").set("amount", amount);
    passes_.run(flow_.swap());
}

void GpuGridSolver::apply_forces(const physics::GridStepParams& params) {
    set_brush_uniforms(use_kernel("apply_forces"), params.brush)
        .set("jets", jets_, 5)
        .set("seconds", params.seconds)
        .set("gravity", params.gravity)
        .set("ink_weights", to_vec4(params.weights))
        .set("drag", params.drag)
        .set("brush_push", glm::vec3(params.brush.velocity, params.brush.strength));
    passes_.run(flow_.swap());
}

void GpuGridSolver::compute_divergence() {
    use_kernel("divergence");
    passes_.run(levels_[0].problem.swap());
}

void GpuGridSolver::relax(int level, int colour) {
    use_kernel("relax", level).set("colour", static_cast<float>(colour));
    passes_.run(levels_[level].problem.swap());
}

void GpuGridSolver::restrict_from(int level) {
    use_kernel("restrict", level);
    passes_.run(levels_[level + 1].problem.swap());
}

void GpuGridSolver::prolong_to(int level) {
    use_kernel("prolong", level).set("coarse", levels_[level + 1].problem.texture(), 5);
    passes_.run(levels_[level].problem.swap());
}

void GpuGridSolver::apply_pressure() {
    use_kernel("apply_pressure");
    passes_.run(flow_.swap());
}

void GpuGridSolver::apply_ink_sources(const physics::GridStepParams& params) {
    set_brush_uniforms(use_kernel("feed_ink"), params.brush)
        .set("sources", sources_, 5)
        .set("seconds", params.seconds)
        .set("decay", to_vec4(params.decay))
        .set("brush_ink", to_vec4(params.brush.ink))
        .set("noise", glm::vec3(params.noise, params.seed, physics::speck_width(size_)));
    passes_.run(ink_.swap());
}

void GpuGridSolver::advect_ink(float seconds) {
    const auto use = [&](std::string_view defines) -> const gfx::Program& {
        return passes_.use("advect_ink", defines)
            .set("flow", flow_.texture(), 0)
            .set("ink", ink_.texture(), 1)
            .set("seconds", seconds)
            .set("scale", 1.0f);
    };
    use("");
    passes_.run(predicted_ink_);
    use("#define CORRECTION").set("predicted", predicted_ink_.texture(), 2);
    passes_.run(ink_.swap());
}

}  // namespace slosh::render
