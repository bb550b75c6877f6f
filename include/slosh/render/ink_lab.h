#pragma once

#include "slosh/current/solver.h"
#include "slosh/render/canvas.h"
#include "slosh/render/picture.h"

namespace slosh {

/// Simulates and draws the grid fluid of the ink toy. It runs on the GPU, or on the CPU if the GPU cannot
/// render to float textures.
class InkLab {
public:
    enum class View : std::uint8_t { ink, arrows, hue, divergence };

    static constexpr int most_rows_on_cpu = 60;

    static bool has_gpu();

    InkLab(const std::filesystem::path& data, Cells size, bool on_gpu);
    ~InkLab();
    InkLab(const InkLab&) = delete;
    InkLab& operator=(const InkLab&) = delete;

    CurrentSolver& solver();

    /// Draws the fluid. The image is valid until the next call. The window's framebuffer is no longer bound
    /// afterwards.
    Image picture(View view, Pixels size);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace slosh
