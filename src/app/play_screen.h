#pragma once

#include "input.h"
#include "slosh/app/attempt.h"
#include "slosh/app/campaign.h"
#include "slosh/app/profiler.h"
#include "slosh/app/window.h"

namespace slosh {

/// Levels played one after another.
class PlayScreen {
public:
    /// `first` is the level of the first stop.
    PlayScreen(std::vector<Stop> stops, Level first, Window& window, Renderer& renderer);

    void update(const Actions& actions, double seconds);
    void draw();

private:
    void enter(Level level);
    bool has_next() const { return current_ + 1 < stops_.size(); }

    std::vector<Stop> stops_;
    std::size_t current_ = 0;
    Window& window_;
    Renderer& renderer_;
    Profiler profiler_;
    Profile profile_;
    bool shows_profile_ = false;
    Lens lens_ = Lens::game;
    std::unique_ptr<Attempt> attempt_;
};

}  // namespace slosh
