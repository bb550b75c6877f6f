#include "laboratory.h"

#include "slosh/core/error.h"

#include <algorithm>
#include <utility>

namespace slosh {
namespace {

constexpr float longest_step = 1.0f / 30;
constexpr float fastest_stir = 2.5f;  // In tank heights per second.

}  // namespace

Laboratory::Laboratory(std::filesystem::path data, Experiment& experiment)
    : data_(std::move(data)), experiment_(experiment) {}

int Laboratory::most_rows() const {
    return on_gpu_ ? 480 : InkLab::most_rows_on_cpu;
}

void Laboratory::prepare() {
    experiment_.rows = std::min(experiment_.rows, most_rows());
    if (lab_ && etching_->size().y == experiment_.rows) return;
    etching_.emplace(experiment_.sketch, experiment_.rows);
    lab_.emplace(data_, etching_->size(), on_gpu_);
    lab_->solver().set_walls(etching_->walls());
    lab_->solver().set_fixtures(etching_->fixtures);
}

void Laboratory::paint(Vec2 at, float seconds) {
    using enum Experiment::Brush;
    prepare();
    at = glm::clamp(at, Vec2(0), Vec2(Sketch::width, 1));
    const Vec2 from = last_.value_or(at);
    if (experiment_.brush > ink) {
        // A jet blows along its line, so each segment must be long enough to have a direction.
        if (!last_ || glm::distance(from, at) >= std::min(experiment_.radius / 2, 0.015f)) {
            add_to_sketch(from, at, !last_);
            last_ = at;
        }
        return;
    }
    dab_ = {{etching_->to_cells(from), etching_->to_cells(at)},
            1.4f * etching_->radius_in_cells(experiment_.radius)};
    if (experiment_.brush == ink)
        dab_.ink = Four{experiment_.colour.r, experiment_.colour.g, experiment_.colour.b, 0};
    if (experiment_.brush == stir && at != from) {
        dab_.velocity = at_most((at - from) / std::max(seconds, 0.004f), fastest_stir) *
                        static_cast<float>(experiment_.rows);
        dab_.grip = 1;
    }
    last_ = at;
}

void Laboratory::add_to_sketch(Vec2 from, Vec2 to, bool begins) {
    using Tool = Sketch::Mark::Tool;
    Sketch& sketch = experiment_.sketch;
    if (sketch.points() >= Sketch::most_points)
        throw Error(Fault::over_limit, "This scene is full. Save it, or clear it.");
    const auto tool =
        static_cast<Tool>(static_cast<int>(experiment_.brush) - static_cast<int>(Experiment::Brush::jet));
    if (begins || sketch.marks.empty())
        sketch.marks.push_back({tool, {}, experiment_.radius, experiment_.colour});
    sketch.marks.back().line.push_back(to);
    experiment_.unsaved = true;
    const Plane<float> solid = etching_->solid;
    etching_->add(sketch.marks.back(), from, to);
    if (etching_->solid != solid) lab_->solver().set_walls(etching_->walls());
    lab_->solver().set_fixtures(etching_->fixtures);
}

std::vector<std::pair<Vec2, Vec2>> Laboratory::jets() const {
    std::vector<std::pair<Vec2, Vec2>> found;
    if (!etching_) return found;
    const Fixtures& fixtures = etching_->fixtures;
    const Cells size = etching_->size();
    const int pitch = 1 + size.y / 36;
    for (int y = 1; y <= size.y; y += pitch) {
        for (int x = 1; x <= size.x; x += pitch) {
            if (fixtures.grip[{x, y}] > 0)
                found.emplace_back((Vec2(x, y) - 0.5f) / Vec2(size) * Vec2(Sketch::width, 1),
                                   glm::normalize(Vec2(fixtures.jets.x[{x, y}], fixtures.jets.y[{x, y}])));
        }
    }
    return found;
}

Image Laboratory::step(float seconds, Pixels size) {
    prepare();
    Stride stride = experiment_.sketch.stride(etching_->size(), std::min(seconds, longest_step));
    stride.seed = steps_ = (steps_ + 1) % 1'000'000;
    stride.dab = std::exchange(dab_, {});
    stride.advects = experiment_.advects;
    stride.projects = experiment_.projects;
    stride.sweeps = experiment_.sweeps;
    lab_->solver().step(stride);
    return lab_->picture(experiment_.view, size);
}

}  // namespace slosh
