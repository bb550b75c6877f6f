#pragma once

#include "slosh/render/moment.h"

#include <functional>

namespace slosh {

/// One idea, and how to tell that the player has used it.
struct Lesson {
    using Test = std::function<bool(const Moment&)>;

    std::string id;    ///< As the player's progress has it.
    std::string text;  ///< A `{}` at its start stands for how to tilt, on the device in use.
    std::optional<Vec2> place;
    Test followed;
};

/// All that this level can teach, in order. It is found from what the level has, so that a user's levels
/// teach too.
std::vector<Lesson> lessons_in(const Level& level);

}  // namespace slosh
