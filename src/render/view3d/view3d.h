#pragma once

#include "render/view3d/accumulator.h"
#include "render/view3d/camera3d.h"
#include "render/view3d/chunk_window.h"

namespace slosh::render {

/// The state that the 3D view keeps for one level.
class View3d {
public:
    explicit View3d(const level::Level& level);

    /// Updates the chunks, and restarts the accumulator if the image would change. Returns whether it
    /// restarted.
    bool update(const RenderState& state, const Camera3d& camera, const FrameOptions& options);

    /// Returns the time for decorative animation. It stops while the scene is still, so that the image can be
    /// refined.
    float seconds() const { return seconds_; }

    /// Binds the voxel world, the flat pictures and the glow map. Uses texture units 0 to 8, and 10.
    void bind(const gfx::Program& program) const;

    VoxelWorld world;
    ChunkWindow window;
    gfx::RenderTarget back_plane;  ///< The wires, drains, zones and goals, drawn flat on the board's back.
    std::optional<gfx::RenderTarget> scenery;  ///< The place and the colours of the walls, baked once.
    Accumulator accumulator;

private:
    bool update_glow(const RenderState& state);

    std::optional<Camera3d> camera_;
    std::vector<float> appearance_key_;  ///< The other inputs of the image, kept to detect a change.
    std::vector<std::uint8_t> uploaded_glow_;
    std::optional<gfx::Texture> glow_;
    Vec2 glow_map_size_{1};
    float seconds_ = 0;
};

}  // namespace slosh::render
