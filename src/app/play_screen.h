#pragma once

#include "screen.h"
#include "scribe.h"
#include "slosh/app/campaign.h"

namespace slosh {

/// Levels played one after another.
class PlayScreen final : public Screen {
public:
    /// `first` is the level of the first stop.
    PlayScreen(std::vector<Stop> stops, Level first, Studio& studio);
    ~PlayScreen() override;
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    /// As Attempt's. The game then waits until the player is ready.
    void take_over(const Simulation& game, Recording recording, Tilt tilt);

    void update(const Actions& actions, double seconds) override;
    void draw() override;

private:
    void enter(Level level);
    bool has_next() const { return current_ + 1 < stops_.size(); }
    const std::filesystem::path& level_file() const { return stops_[current_].file; }

    std::vector<Stop> stops_;
    std::size_t current_ = 0;
    Studio& studio_;
    Scribe scribe_;
    bool waits_ = false;
    std::unique_ptr<Attempt> attempt_;
};

}  // namespace slosh
