#pragma once

#include "slosh/app/campaign.h"
#include "slosh/app/spectacle.h"
#include "slosh/app/window.h"
#include "slosh/render/follower.h"

namespace slosh::cli {

/// How a darkroom shows the board.
struct Treatment {
    Lens lens = Lens::game;
    bool vectors = false;
    std::optional<Outlook> outlook = std::nullopt;
};

/// Takes pictures with no display.
class Darkroom {
public:
    Darkroom() : renderer_(data_folder()) {}

    /// Comes before any picture of this simulation.
    void show(const Simulation& simulation, const Treatment& treatment = {});

    /// As `play_until`, with the foam and the wet marks that come of it.
    void play(Simulation& simulation, const Script& script, int last_tick);

    /// Fills in the caption's time and outcome.
    Picture photograph(const Simulation& simulation, const Script& script, Caption caption, Pixels size);

    /// Bare frames from now to `last_tick`, evenly spread.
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
