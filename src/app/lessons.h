#pragma once

#include "slosh/render/moment.h"

#include <functional>

namespace slosh {

/// One idea to teach, and a test of whether the player has used it.
struct Lesson {
    using Test = std::function<bool(const Moment&)>;

    std::string id;    ///< The lesson's name in the player's progress.
    std::string text;  ///< A leading `{}` is replaced with how to tilt on the active device.
    std::optional<Vec2> place;
    Test followed;
};

/// Returns every lesson that this level can teach, in order. They are derived from the level's contents, so
/// users' levels have lessons too.
std::vector<Lesson> lessons_in(const Level& level);

}  // namespace slosh
