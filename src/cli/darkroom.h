#pragma once

#include "slosh/app/campaign.h"
#include "slosh/app/spectacle.h"
#include "slosh/app/window.h"
#include "slosh/render/follower.h"

namespace slosh::cli {

/// The options for how an OffscreenRenderer shows the board.
struct Treatment {
    Lens lens = Lens::game;
    bool vectors = false;
    std::optional<Outlook> outlook = std::nullopt;
};

/// Renders images of a simulation without a display.
class Darkroom {
public:
    Darkroom() : renderer_(data_folder()) {}

    /// Must be called before any image of this simulation is rendered.
    void show(const Simulation& simulation, const Treatment& treatment = {});

    /// Works like `play_until`, and also updates the foam and the wet marks.
    void play(Simulation& simulation, const Script& script, int last_tick);

    /// Renders the current state. It fills in the time and the outcome in `options`.
    Picture photograph(const Simulation& simulation, const Script& script, Caption caption, Pixels size);

    /// Renders frames with no HUD, evenly spaced from the current tick to `last_tick`.
    std::vector<Picture> strip(Simulation& simulation, const Script& script, int last_tick, int frames,
                               Pixels size);

    Renderer& renderer() { return renderer_; }

private:
    Window window_{Window::Kind::unseen};
    Renderer renderer_;
    std::optional<Scene> scene_;
    std::optional<Spectacle> spectacle_;
    Treatment treatment_;
    std::optional<Follower> follower_;
};

}  // namespace slosh::cli
