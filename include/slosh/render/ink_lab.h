#pragma once

#include "slosh/current/solver.h"
#include "slosh/render/canvas.h"
#include "slosh/render/picture.h"

namespace slosh {

/// A grid fluid to look at. It runs on the GPU; or, if that cannot draw to floats, on the CPU.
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

    /// It lasts until the next, and leaves another surface bound than the window's.
    Image picture(View view, Pixels size);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace slosh
