#pragma once

#include "slosh/current/sketch.h"
#include "slosh/render/ink_lab.h"

#include <optional>

namespace slosh {

/// The scene and the options that the player has chosen in the ink lab.
struct Experiment {
    enum class Brush : std::uint8_t { stir, ink, jet, source, wall, erase };

    Sketch sketch;
    std::size_t scene = 0;  ///< This counts the shipped scenes first, and then the saved ones.
    bool unsaved = false;
    Brush brush = Brush::stir;
    glm::vec3 colour{1};
    float radius = 0.04f;
    InkLab::View view = InkLab::View::ink;
    int rows = 180;
    bool advects = true;
    bool projects = true;
    int sweeps = Stride::multigrid;
};

/// Simulates the ink lab's scene, and paints in it. Points are in the scene's coordinates.
class Laboratory {
public:
    Laboratory(std::filesystem::path data, Experiment& experiment);

    /// Returns the highest grid resolution that is offered on this machine.
    int most_rows() const;
    bool is_on_gpu() const { return on_gpu_; }

    /// Restarts with still, clear water. Call this after the scene or the OpenGL context is replaced.
    void restart() {
        lab_.reset();
        on_gpu_ = InkLab::has_gpu();
    }

    /// Call this in each frame of a stroke. Throws an Error if the scene is full.
    void paint(Vec2 at, float seconds);
    void lift() { last_.reset(); }

    /// Returns sample points inside the jets, each with the jet's direction.
    std::vector<std::pair<Vec2, Vec2>> jets() const;

    Image step(float seconds, Pixels size);

private:
    void prepare();
    void add_to_sketch(Vec2 from, Vec2 to, bool begins);

    std::filesystem::path data_;
    Experiment& experiment_;
    bool on_gpu_ = InkLab::has_gpu();
    std::optional<InkLab> lab_;
    std::optional<Etching> etching_;
    std::optional<Vec2> last_;
    Dab dab_;
    int steps_ = 0;
};

}  // namespace slosh
