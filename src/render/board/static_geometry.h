#pragma once

#include "render/board/sdf_texture.h"
#include "render/board/wiring.h"
#include "render/scenery/characters.h"
#include "render/scenery/fixtures.h"
#include "render/scenery/solid_pieces.h"
#include "slosh/sim/simulation.h"

#include <optional>
#include <vector>

namespace slosh::render {

/// The parts of a level's render data that are built once and never change.
struct StaticGeometry {
    /// A region that the liquid fills, such as a goal or a sensor.
    struct FillRegion {
        SdfTexture sdf;
        float fill_line;                 ///< The height that the liquid must reach in a side view.
        float limit_line = -1e6f;        ///< The height that it must not pass.
        std::vector<Vec2> line_cells{};  ///< Triangles that cover a goal's lines, or its ring.
    };

    level::Level level;
    float style_scale;
    float texel_size;
    /// The range of the distance textures. It must be large enough for shadows, and for the liquid's shader
    /// to find the solids that the liquid touches.
    float sdf_range;
    std::vector<SdfTexture> bodies;
    /// The drains that lie on the board, each with its index.
    std::vector<std::pair<std::size_t, SdfTexture>> drains;
    std::optional<SdfTexture> sand_bed;
    std::vector<std::pair<std::size_t, SdfTexture>> buttons;  ///< With the indices of their signals.
    std::vector<FillRegion> goals;
    std::vector<SdfTexture> zones;
    /// Plates and sensors, each with the index of its signal.
    std::vector<std::pair<std::size_t, FillRegion>> sensors;
    std::optional<SdfTexture> grates;
    std::optional<SdfTexture> star;  ///< It is centred on the origin, and its radius is `style_scale`.
    std::vector<std::optional<SdfTexture>> decor;  ///< Only a shape that is not baked has one.
    std::vector<SolidPiece> pieces;
    std::vector<SolidStyle> body_styles;
    float paleness;  ///< It is 1 if the board's back is pale, and 0 if it is dark.
    Fixtures fixtures;
    Wiring wiring;
    Characters characters;

    /// `detail` is from 0 to 1.
    StaticGeometry(const sim::Simulation& simulation, float detail);

    /// Builds the distance texture of an outline. `range_scale` multiplies the usual range of the distances.
    SdfTexture make_sdf(const geometry::Outline& outline, float range_scale = 1) const;
};

}  // namespace slosh::render
