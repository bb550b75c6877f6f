#include "gpu_current.h"

namespace slosh {
namespace {

glm::vec4 vector_of(Four four) {
    return {four[0], four[1], four[2], four[3]};
}

const gl::Program& with_dab(const gl::Program& program, const Dab& dab) {
    return program.set("dab_line", glm::vec4(dab.line.from, dab.line.to)).set("dab_radius", dab.radius);
}

template <class Pair>
void upload_pairs(const gl::Texture& texture, const Pair& pair_at) {
    std::vector<Vec2> pairs(static_cast<std::size_t>(texture.size().x) * texture.size().y);
    for (int i = 0; i < std::ssize(pairs); ++i) pairs[i] = pair_at(i);
    texture.update({0, 0}, texture.size(), pairs.data());
}

}  // namespace

GpuCurrent::GpuCurrent(const std::filesystem::path& data, Cells size)
    : passes_(data),
      size_(size),
      flow_(extent_of(size), gl::rgba_floats),
      ink_(extent_of(size), gl::rgba_halves),
      guessed_flow_(extent_of(size), gl::two_floats),
      guessed_ink_(extent_of(size), gl::rgba_halves),
      jets_(extent_of(size), gl::rgba_floats),
      sources_(extent_of(size), gl::rgba_halves) {
    Current still(size);
    for (int rung = 0; rung < still.rungs(); ++rung) {
        const Pixels extent = still.problem(rung).pressure.extent();
        rungs_.push_back({{extent, gl::two_floats}, {extent, gl::rgba_floats}, {extent, gl::two_floats}});
    }
    copy(still);
    set_walls(still.flow().open);
    set_fixtures(still.fixtures());
}

void GpuCurrent::copy(Current& other) {
    upload(flow_.texture(), other.flow());
    upload(ink_.texture(), other.flow().ink);
    for (int rung = 0; rung < rungs(); ++rung) {
        const Current::Problem& problem = other.problem(rung);
        upload_pairs(rungs_[rung].problem.texture(),
                     [&](int i) { return Vec2(problem.pressure[i], problem.divergence[i]); });
    }
}

void GpuCurrent::set_walls(const Faces& open) {
    const std::vector<Rung> ladder = ladder_for(open);
    for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
        const Faces& weights = ladder[rung].weights;
        InkPlane sides(weights.size());
        for (int i = sides.begin(); i < sides.end(); ++i)
            sides[i] = Four{weights.x[i], weights.x[i + 1], weights.y[i], weights.y[i + weights.step(1)]};
        upload(rungs_[rung].weights, sides);
        if (rung + 1 < ladder.size())
            upload_pairs(rungs_[rung].parents,
                         [&](int i) { return ladder[rung + 1].inverse.cell(ladder[rung].parents[i]); });
    }
    kernel("walls");
    passes_.run(flow_.turn());
}

void GpuCurrent::set_fixtures(const Fixtures& fixtures) {
    upload(jets_, {&fixtures.jets.x, &fixtures.jets.y, &fixtures.grip, nullptr});
    upload(sources_, fixtures.sources);
}

const gl::Program& GpuCurrent::kernel(const std::string& name, int rung) {
    return passes_[name]
        .set("flow", flow_.texture(), 0)
        .set("ink", ink_.texture(), 1)
        .set("problem", rungs_[rung].problem.texture(), 2)
        .set("weights", rungs_[rung].weights, 3)
        .set("parents", rungs_[rung].parents, 4);
}

void GpuCurrent::advect(float seconds) {
    // This is MacCormack advection: the first pass predicts, and the second corrects the prediction.
    const gl::Program& program = kernel("advect").set("seconds", seconds).set("size", Vec2(size_));
    program.set("guess", flow_.texture(), 5).set("mends", 0.0f);
    passes_.run(guessed_flow_);
    program.set("guess", guessed_flow_.texture(), 5).set("mends", 1.0f);
    passes_.run(flow_.turn());
}

void GpuCurrent::diffuse(float amount) {
    kernel("diffuse").set("amount", amount);
    passes_.run(flow_.turn());
}

void GpuCurrent::stir(const Stride& stride) {
    with_dab(kernel("stir"), stride.dab)
        .set("jets", jets_, 5)
        .set("seconds", stride.seconds)
        .set("gravity", stride.gravity)
        .set("ink_weights", vector_of(stride.weights))
        .set("drag", stride.drag)
        .set("dab_push", glm::vec3(stride.dab.velocity, stride.dab.grip));
    passes_.run(flow_.turn());
}

void GpuCurrent::find_divergence() {
    kernel("divergence");
    passes_.run(rungs_[0].problem.turn());
}

void GpuCurrent::relax(int rung, int colour) {
    kernel("relax", rung).set("colour", static_cast<float>(colour));
    passes_.run(rungs_[rung].problem.turn());
}

void GpuCurrent::restrict_from(int rung) {
    kernel("restrict", rung);
    passes_.run(rungs_[rung + 1].problem.turn());
}

void GpuCurrent::prolong_to(int rung) {
    kernel("prolong", rung).set("coarse", rungs_[rung + 1].problem.texture(), 5);
    passes_.run(rungs_[rung].problem.turn());
}

void GpuCurrent::apply_pressure() {
    kernel("apply_pressure");
    passes_.run(flow_.turn());
}

void GpuCurrent::feed_ink(const Stride& stride) {
    with_dab(kernel("feed_ink"), stride.dab)
        .set("sources", sources_, 5)
        .set("seconds", stride.seconds)
        .set("decay", vector_of(stride.decay))
        .set("dab_ink", vector_of(stride.dab.ink))
        .set("noise", glm::vec3(stride.noise, stride.seed, speck_width(size_)));
    passes_.run(ink_.turn());
}

void GpuCurrent::pull_ink(float seconds) {
    passes_.pull_ink(flow_.texture(), ink_, guessed_ink_, seconds, 1);
}

}  // namespace slosh
