#pragma once

#include "slosh/physics/grid/grid_solver.h"

#include <glm/vec3.hpp>

#include <string>
#include <string_view>

namespace slosh::physics {

/// A scene of the ink lab. It is stored as strokes, so it suits any grid resolution. It is 1 high and 16/9
/// wide.
struct InkScene {
    static constexpr float width = 16.0f / 9;
    static constexpr std::size_t max_points = 20'000;

    struct Mark {
        /// Ink is dropped once, when the scene starts. The other marks stay.
        enum class Tool : std::uint8_t { ink, jet, source, wall, erase };

        Tool tool = Tool::wall;
        std::vector<Vec2> line;  ///< A jet blows along it.
        float radius = 0.03f;
        glm::vec3 colour{1};  ///< Only ink and a source use it.

        bool operator==(const Mark&) const = default;
    };

    /// A percentage that the user changes in steps.
    struct Setting {
        std::string_view key;
        int InkScene::*member;
        int min_value, max_value, step;
    };

    std::string name;
    std::vector<Mark> marks;
    int speed = 100;
    int noise = 0;
    int decay = 10;  ///< The percentage of ink lost in a second.
    int weight = 0;  ///< The weight of the ink. Ink with a negative weight rises.
    int viscosity = 0;

    std::size_t point_count() const;

    /// Returns the step parameters for a frame of this duration, on a grid of this size.
    GridStepParams step_params(CellCoord size, float seconds) const;

    bool operator==(const InkScene&) const = default;
};

inline constexpr std::array<std::string_view, 5> tool_names{"ink", "jet", "source", "wall", "erase"};
inline constexpr std::array<InkScene::Setting, 5> ink_scene_settings{
    {{"speed", &InkScene::speed, 0, 300, 20},
     {"noise", &InkScene::noise, 0, 100, 20},
     {"decay", &InkScene::decay, 0, 100, 10},
     {"weight", &InkScene::weight, -100, 100, 20},
     {"viscosity", &InkScene::viscosity, 0, 100, 20}}};

/// An ink scene that has been rasterized to one grid.
struct RasterizedScene {
    Sources sources;
    Grid<float> solid;
    InkGrid start_ink;

    RasterizedScene(const InkScene& scene, int rows);

    /// Rasterizes one segment of a mark.
    void add(const InkScene::Mark& mark, Vec2 from, Vec2 to);

    /// Returns the stroke with which the brush stirs or drops ink. Its edge is soft, so it is wider than a
    /// mark.
    BrushStroke soft_stroke(Vec2 from, Vec2 to, float radius) const {
        return {{to_cells(from), to_cells(to)}, 1.4f * radius_in_cells(radius)};
    }

    /// Returns the sources for the scene's first step, which also drop its ink.
    Sources first_sources() const;
    MacField walls() const;
    CellCoord size() const { return solid.size(); }
    Vec2 to_cells(Vec2 point) const { return point / Vec2(InkScene::width, 1) * Vec2(size()) + 0.5f; }

    /// The result has a minimum, so that a thin line leaves no gaps between cells.
    float radius_in_cells(float radius) const {
        return std::max(radius * static_cast<float>(size().y), 0.72f);
    }
};

/// Returns the grid size for this many rows. The number of columns is even, such as 854 for 480 rows.
CellCoord ink_grid_size(int rows);

}  // namespace slosh::physics
