#pragma once

#include "slosh/render/render_state.h"

#include <functional>

namespace slosh::app {

/// One idea to teach, and a test of whether the player has used it.
struct Lesson {
    using Predicate = std::function<bool(const render::RenderState&)>;

    enum class Control : std::uint8_t { tilt, stroke, tap };

    std::string id;    ///< The lesson's name in the player's progress.
    std::string text;  ///< In English. `{}` stands for how to use the control on the active device.
    std::optional<Vec2> position;
    Predicate is_completed;
    Control control = Control::tilt;
};

/// Returns every lesson that this level can teach, in order. They are derived from the level's contents, so
/// users' levels have lessons too.
std::vector<Lesson> lessons_in(const level::Level& level);

}  // namespace slosh::app
