#include "app/toys/ink_toy.h"

#include "slosh/base/error.h"
#include "slosh/base/translation.h"

#include <algorithm>
#include <utility>

namespace slosh::app {
namespace {

constexpr float max_step_seconds = 1.0f / 30;
constexpr float max_stir_speed = 2.5f;  // In tank heights per second.

}  // namespace

void InkToyState::begin_undo_step() {
    if (undo_steps.size() == max_undo_steps) undo_steps.pop_front();
    undo_steps.push_back(work);
}

void InkToyState::undo() {
    if (undo_steps.empty()) return;
    work = std::move(undo_steps.back());
    undo_steps.pop_back();
    ++revision;
}

void InkToyState::open(physics::InkScene opened, std::filesystem::path own_file) {
    // One undo must bring the drawing back, however often the scene was cleared.
    if (opened != work.scene) begin_undo_step();
    work = {opened, std::move(opened), std::move(own_file)};
    ++revision;
}

void InkToyState::set_deleted(const std::filesystem::path& file, bool deleted) {
    const auto mark = [&](Work& each) {
        if (each.file != file) return;
        // A second deletion is of another scene, which had taken the file's name.
        if (deleted && each.file_deleted) each.file.clear();
        each.file_deleted = deleted;
    };
    mark(work);
    std::for_each(undo_steps.begin(), undo_steps.end(), mark);
}

InkToy::InkToy(std::filesystem::path data, InkToyState& state) : data_(std::move(data)), state_(state) {}

int InkToy::max_rows() const {
    return on_gpu_ ? 480 : render::InkFluidView::max_rows_on_cpu;
}

void InkToy::prepare() {
    state_.rows = std::min(state_.rows, max_rows());
    if (lab_ && raster_->size().y == state_.rows && shown_revision_ == state_.revision) return;
    shown_revision_ = state_.revision;
    last_point_.reset();
    raster_.emplace(state_.scene(), state_.rows);
    lab_.emplace(data_, raster_->size(), on_gpu_);
    solid_ = raster_->solid;
    marks_changed_ = false;
    lab_->solver().set_walls(raster_->walls());
    lab_->solver().set_sources(raster_->first_sources());
    drops_start_ink_ = true;
}

void InkToy::paint(std::span<const Vec2> path, float seconds) {
    using enum InkToyState::Brush;
    prepare();
    const auto in_tank = [](Vec2 point) {
        return glm::clamp(point, Vec2(0), Vec2(physics::InkScene::width, 1));
    };
    const Vec2 from = in_tank(path.front());
    const Vec2 to = in_tank(path.back());
    if (state_.brush <= ink) brush_stroke_ = raster_->soft_stroke(from, to, state_.radius);
    if (state_.brush == ink) brush_stroke_.ink = Float4{state_.colour.r, state_.colour.g, state_.colour.b, 0};
    if (state_.brush != stir) {
        for (const Vec2 point : path) add_to_scene(in_tank(point));
    } else if (to != from) {
        brush_stroke_.velocity = clamp_length((to - from) / std::max(seconds, 0.004f), max_stir_speed) *
                                 static_cast<float>(state_.rows);
        brush_stroke_.strength = 1;
    }
}

void InkToy::add_to_scene(Vec2 at) {
    using Tool = physics::InkScene::Mark::Tool;
    // A jet blows along its line, so each segment must be long enough to have a direction.
    if (last_point_ && glm::distance(*last_point_, at) < std::min(state_.radius / 2, 0.015f)) return;
    physics::InkScene& scene = state_.scene();
    if (scene.point_count() >= physics::InkScene::max_points)
        throw Error(ErrorCode::over_limit, "{}", tr("This scene is full. Save it, or clear it."));
    const auto tool =
        static_cast<Tool>(static_cast<int>(state_.brush) - static_cast<int>(InkToyState::Brush::ink));
    if (!last_point_) {
        state_.begin_undo_step();
        scene.marks.push_back({tool, {}, state_.radius, state_.colour});
    }
    scene.marks.back().line.push_back(at);
    raster_->add(scene.marks.back(), last_point_.value_or(at), at);
    last_point_ = at;
    marks_changed_ = marks_changed_ || tool != Tool::ink;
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
    if (std::exchange(marks_changed_, false)) {
        if (std::exchange(solid_, raster_->solid) != raster_->solid)
            lab_->solver().set_walls(raster_->walls());
        lab_->solver().set_sources(raster_->sources);
    }
    physics::GridStepParams params =
        state_.scene().step_params(raster_->size(), std::min(seconds, max_step_seconds));
    params.seed = steps_ = (steps_ + 1) % 1'000'000;
    params.brush = std::exchange(brush_stroke_, {});
    params.advects = state_.advects;
    params.projects = state_.projects;
    params.sweeps = state_.sweeps;
    lab_->solver().step(params);
    if (std::exchange(drops_start_ink_, false)) lab_->solver().set_sources(raster_->sources);
    return lab_->render_to_image(state_.view, size);
}

}  // namespace slosh::app
