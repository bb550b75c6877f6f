#include "app/toys/ink_toy.h"

#include "slosh/base/error.h"

#include <algorithm>
#include <utility>

namespace slosh::app {
namespace {

constexpr float max_step_seconds = 1.0f / 30;
constexpr float max_stir_speed = 2.5f;  // In tank heights per second.

}  // namespace

InkToy::InkToy(std::filesystem::path data, InkToyState& state) : data_(std::move(data)), state_(state) {}

int InkToy::max_rows() const {
    return on_gpu_ ? 480 : render::InkFluidView::max_rows_on_cpu;
}

void InkToy::prepare() {
    state_.rows = std::min(state_.rows, max_rows());
    if (lab_ && raster_->size().y == state_.rows) return;
    raster_.emplace(state_.scene, state_.rows);
    lab_.emplace(data_, raster_->size(), on_gpu_);
    lab_->solver().set_walls(raster_->walls());
    lab_->solver().set_sources(raster_->sources);
}

void InkToy::paint(Vec2 at, float seconds) {
    using enum InkToyState::Brush;
    prepare();
    at = glm::clamp(at, Vec2(0), Vec2(physics::InkScene::width, 1));
    const Vec2 from = last_point_.value_or(at);
    if (state_.brush > ink) {
        // A jet blows along its line, so each segment must be long enough to have a direction.
        if (!last_point_ || glm::distance(from, at) >= std::min(state_.radius / 2, 0.015f)) {
            add_to_scene(from, at, !last_point_);
            last_point_ = at;
        }
        return;
    }
    brush_stroke_ = {{raster_->to_cells(from), raster_->to_cells(at)},
                     1.4f * raster_->radius_in_cells(state_.radius)};
    if (state_.brush == ink) brush_stroke_.ink = Float4{state_.colour.r, state_.colour.g, state_.colour.b, 0};
    if (state_.brush == stir && at != from) {
        brush_stroke_.velocity = clamp_length((at - from) / std::max(seconds, 0.004f), max_stir_speed) *
                                 static_cast<float>(state_.rows);
        brush_stroke_.strength = 1;
    }
    last_point_ = at;
}

void InkToy::add_to_scene(Vec2 from, Vec2 to, bool begins) {
    using Tool = physics::InkScene::Mark::Tool;
    physics::InkScene& scene = state_.scene;
    if (scene.point_count() >= physics::InkScene::max_points)
        throw Error(ErrorCode::over_limit, "This scene is full. Save it, or clear it.");
    const auto tool =
        static_cast<Tool>(static_cast<int>(state_.brush) - static_cast<int>(InkToyState::Brush::jet));
    if (begins || scene.marks.empty()) scene.marks.push_back({tool, {}, state_.radius, state_.colour});
    scene.marks.back().line.push_back(to);
    state_.unsaved = true;
    const physics::Grid<float> solid = raster_->solid;
    raster_->add(scene.marks.back(), from, to);
    if (raster_->solid != solid) lab_->solver().set_walls(raster_->walls());
    lab_->solver().set_sources(raster_->sources);
}

std::vector<std::pair<Vec2, Vec2>> InkToy::jets() const {
    std::vector<std::pair<Vec2, Vec2>> found;
    if (!raster_) return found;
    const physics::Sources& sources = raster_->sources;
    const physics::CellCoord size = raster_->size();
    const int pitch = 1 + size.y / 36;
    for (int y = 1; y <= size.y; y += pitch) {
        for (int x = 1; x <= size.x; x += pitch) {
            if (sources.jet_strength[{x, y}] > 0)
                found.emplace_back((Vec2(x, y) - 0.5f) / Vec2(size) * Vec2(physics::InkScene::width, 1),
                                   glm::normalize(Vec2(sources.jets.x[{x, y}], sources.jets.y[{x, y}])));
        }
    }
    return found;
}

gfx::GpuImage InkToy::step(float seconds, gfx::Pixels size) {
    prepare();
    physics::GridStepParams params =
        state_.scene.step_params(raster_->size(), std::min(seconds, max_step_seconds));
    params.seed = steps_ = (steps_ + 1) % 1'000'000;
    params.brush = std::exchange(brush_stroke_, {});
    params.advects = state_.advects;
    params.projects = state_.projects;
    params.sweeps = state_.sweeps;
    lab_->solver().step(params);
    return lab_->render_to_image(state_.view, size);
}

}  // namespace slosh::app
