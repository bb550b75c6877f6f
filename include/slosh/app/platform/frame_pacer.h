#pragma once

#include <algorithm>
#include <cstdint>

namespace slosh::app {

/// How fast what a screen draws is changing, apart from its menu.
enum class Motion : std::uint8_t {
    none,
    slow,  ///< Little changes but the clock.
    full
};

/// Decides which frames are drawn. A still scene is drawn seldom, to spare the battery.
class FramePacer {
public:
    /// Call this for any input, and when anything else has changed. Fades end within the time that follows.
    void wake() { seconds_quiet_ = 0; }

    /// Call this once in each frame. Returns whether to draw it.
    bool advance(double seconds, Motion motion) {
        constexpr double seconds_awake = 1.5;
        seconds_undrawn_ += seconds;
        const bool is_awake = seconds_quiet_ < seconds_awake;
        seconds_quiet_ += std::min(seconds, 0.1);
        if (!is_awake && motion != Motion::full && seconds_undrawn_ < (motion == Motion::slow ? 0.1 : 2))
            return false;
        seconds_undrawn_ = 0;
        return true;
    }

private:
    double seconds_quiet_ = 0;
    double seconds_undrawn_ = 0;
};

/// Returns the speed of a scene that only decorates a menu. It slows to a halt when the player has left it.
inline double decoration_speed(double seconds_left_alone) {
    return std::clamp((12 - seconds_left_alone) / 3, 0.0, 1.0);
}

}  // namespace slosh::app
