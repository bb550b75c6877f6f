#pragma once

#include "slosh/render/render_state.h"

namespace slosh::render {

/// Finds the liquid that the player is moving, among all the liquid on a board.
///
/// A tilt stirs every pond, so speed alone cannot tell. But only liquid that travels keeps wetting new
/// places. The tracker stays with the liquid near its focus, until other liquid travels much more.
class LiquidTracker {
public:
    /// Lengths are in metres. Fast liquid counts for more than still liquid.
    struct Subject {
        Vec2 centre{0};
        Vec2 deviation{0};
        Vec2 velocity{0};
    };

    explicit LiquidTracker(const level::Level& level);

    /// Liquid belongs to the subject if some of it is within `reach` of the last centre. Returns nothing if
    /// there is no liquid.
    std::optional<Subject> update(const RenderState& state, float reach, double seconds);

private:
    static constexpr int none = -1;

    /// Sums over the particles of a cell, or of a cluster of cells that touch.
    struct Sums {
        double weight = 0;
        DVec2 position{0};
        DVec2 squared_position{0};
        DVec2 velocity{0};
        float travel = 0;  ///< The particles that have lately entered dry cells.
        float wanted = 0;  ///< The particles that a goal could use.

        void operator+=(const Sums& other);
    };

    struct Cell {
        int wet = none;  ///< Its index in `wet_cells_`.
        float last_wet = -1e9f;
        float first_wet = -1e9f;  ///< When it became wet after a long time dry.
    };

    struct WetCell {
        glm::ivec2 place;
        Sums sums{};
        bool is_in_cluster = false;
    };

    struct Cluster {
        Sums sums{};
        bool is_near = false;
    };

    Cell& cell_at(glm::ivec2 place) { return cells_[place.y * size_.x + place.x]; }
    void fill_cells(const RenderState& state);
    Cluster gather_cluster(int first, float reach);

    float cell_size_;
    glm::ivec2 size_;
    physics::MaterialSet wanted_materials_ = 0;
    std::vector<Aabb> goals_;
    std::vector<Cell> cells_;
    std::vector<WetCell> wet_cells_;
    float seconds_ = 0;
    std::optional<Vec2> centre_;
};

}  // namespace slosh::render
