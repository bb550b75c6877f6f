#pragma once

#include "slosh/current/sketch.h"
#include "slosh/render/ink_lab.h"

#include <optional>

namespace slosh {

/// What the player has made and chosen in the ink lab.
struct Experiment {
    enum class Brush : std::uint8_t { stir, ink, jet, source, wall, erase };

    Sketch sketch;
    std::size_t scene = 0;  ///< Among the shipped ones, and then the saved.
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

/// Runs an experiment, and paints in it. Points are the sketch's.
class Laboratory {
public:
    Laboratory(std::filesystem::path data, Experiment& experiment);

    /// The most rows that this machine is given.
    int most_rows() const;
    bool is_on_gpu() const { return on_gpu_; }

    /// With still, clear water. It is for after the sketch is replaced, or OpenGL's context.
    void restart() {
        lab_.reset();
        on_gpu_ = InkLab::has_gpu();
    }

    /// For each frame of a stroke. Throws if the sketch is full.
    void paint(Vec2 at, float seconds);
    void lift() { last_.reset(); }

    /// Some places where a jet blows, each with its way.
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
