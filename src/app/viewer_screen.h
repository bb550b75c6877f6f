#pragma once

#include "play_screen.h"
#include "slosh/qa/playback.h"

namespace slosh {

/// A replay, to pause, step and seek in, and to take over.
class ViewerScreen final : public Screen {
public:
    /// With a tick, it opens paused there.
    ViewerScreen(Replay replay, std::optional<int> tick, Studio& studio);

    void update(const Actions& actions, double seconds) override;
    void draw() override;

private:
    void show();
    void obey(const Actions& actions);
    void work(double seconds);
    void take_over();
    int position() const { return playback_.simulation().ticks(); }
    Tilt tilt() const;

    Studio& studio_;
    Playback playback_;
    FrameClock clock_;
    Tween tween_;
    int target_;
    bool paused_;
    int doublings_ = 0;                  ///< Of the speed.
    std::unique_ptr<PlayScreen> taken_;  ///< While the player has control.
};

}  // namespace slosh
