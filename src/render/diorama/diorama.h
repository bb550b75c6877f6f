#pragma once

#include "chunk_window.h"
#include "exposure.h"
#include "eye.h"

namespace slosh {

/// The state that the 3D view keeps for one level.
class Diorama {
public:
    explicit Diorama(const Level& level);

    /// Updates the chunks, and restarts the accumulator if the image would change. Returns whether it
    /// restarted.
    bool update(const Moment& moment, const Eye& eye, const Caption& caption);

    /// Returns the time for decorative animation. It stops while the scene is still, so that the image can be
    /// refined.
    float seconds() const { return seconds_; }

    /// Binds the voxel world, the back plane and the glow map. Uses texture units 0 to 8.
    void lend(const gl::Program& program) const;

    VoxelWorld world;
    ChunkWindow window;
    gl::Target mural;  ///< The wires, drains, zones and goals, drawn flat on the board's back.
    Exposure exposure;

private:
    bool update_glow(const Moment& moment);

    std::optional<Eye> eye_;
    std::vector<float> signs_;  ///< The other inputs of the image, kept to detect a change.
    std::vector<std::uint8_t> glow_held_;
    std::optional<gl::Texture> glow_;
    Vec2 glow_reach_{1};
    float seconds_ = 0;
};

}  // namespace slosh
