#include "render/view3d/view3d.h"

#include "slosh/render/effects/effects.h"

#include <algorithm>

namespace slosh::render {
namespace {

constexpr float back_plane_texels = 1280;

// Returns the values that affect the image, other than the chunks, the glow and the camera.
std::vector<float> appearance_key_of(const RenderState& state, const FrameOptions& options) {
    const View3dParams& params = *options.view3d;
    const Daylight& light = params.daylight;
    std::vector<float> key{light.sun_direction.x,
                           light.sun_direction.y,
                           light.sun_direction.z,
                           light.sun_intensity,
                           light.sky_intensity,
                           light.fog,
                           state.win_progress,
                           static_cast<float>(static_cast<int>(params.quality)),
                           options.display.patterns ? 1.0f : 0,
                           params.fixed_steps ? 1.0f : 0,
                           state.flood ? static_cast<float>(state.tick) : 0};
    for (const auto [on, progress] : state.signals) key.push_back(on ? 2 + progress : progress);
    for (const sim::GoalProgress::Goal& goal : state.goal_progress.goals)
        key.push_back(goal.pure ? goal.fullness() : -1 - goal.fullness());
    return key;
}

}  // namespace

View3d::View3d(const level::Level& level)
    : world(level),
      window(world),
      back_plane(
          glm::max(glm::ceil(level.size * (back_plane_texels / std::max(level.size.x, level.size.y))), 16.0f),
          gfx::rgba8) {
    constexpr std::uint8_t dark = 0;
    glow_.emplace(gfx::Pixels(1), gfx::r8, &dark);
}

bool View3d::update(const RenderState& state, const Camera3d& camera, const FrameOptions& options) {
    world.update(state);
    const std::vector<float> key = appearance_key_of(state, options);
    const std::array changes{window.update(world, camera.target), update_glow(state),
                             std::exchange(camera_, camera) != camera,
                             std::exchange(appearance_key_, key) != key};
    if (std::find(changes.begin(), changes.end(), true) == changes.end()) return false;
    seconds_ = state.seconds();
    accumulator.restart();
    return true;
}

bool View3d::update_glow(const RenderState& state) {
    if (state.effects == nullptr) return false;
    const DecalMaps::Map& map = state.effects->decals().glow();
    if (map.texels == uploaded_glow_ || map.texels.empty()) return false;
    uploaded_glow_ = map.texels;
    glow_.emplace(map.size, gfx::r8, map.texels.data());
    glow_map_size_ = Vec2(map.size) * map.texel_size;
    return true;
}

void View3d::bind(const gfx::Program& program) const {
    window.bind(program, world);
    program.set("back_plane", back_plane.texture(), 7)
        .set("scenery", scenery ? scenery->texture() : back_plane.texture(), 10)
        .set("glow", *glow_, 8)
        .set("glow_map_size", glow_map_size_)
        .set("seconds", seconds_);
}

}  // namespace slosh::render
