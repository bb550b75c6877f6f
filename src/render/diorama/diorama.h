#pragma once

#include "chunk_window.h"
#include "exposure.h"
#include "eye.h"

namespace slosh {

/// All that is kept of one level for the 3D view.
class Diorama {
public:
    explicit Diorama(const Level& level);

    /// Brings the chunks up to date, and starts the picture again if anything would look otherwise. Returns
    /// whether it did.
    bool update(const Moment& moment, const Eye& eye, const Caption& caption);

    /// For what only decorates. It stands while all else does, so that the picture can be refined.
    float seconds() const { return seconds_; }

    /// Gives the program the world, the mural and the glow. It takes texture units 0 to 8.
    void lend(const gl::Program& program) const;

    VoxelWorld world;
    ChunkWindow window;
    gl::Target mural;  ///< What is flat, and lies on the board's back: wires, drains, zones and goals.
    Exposure exposure;

private:
    bool update_glow(const Moment& moment);

    std::optional<Eye> eye_;
    std::vector<float> signs_;  ///< All else that the picture was made from.
    std::vector<std::uint8_t> glow_held_;
    std::optional<gl::Texture> glow_;
    Vec2 glow_reach_{1};
    float seconds_ = 0;
};

}  // namespace slosh
