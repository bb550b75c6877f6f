#pragma once

#include "slosh/qa/audit/audit.h"

namespace slosh::qa {

/// A run that wins the level as it is.
struct KnownWin {
    std::string_view player;  ///< As in NeedlessPart.
    level::InputTrack track;
    int ticks;
};

/// Takes each machine, liquid and kind of action out in turn, and returns those without which one of the runs
/// still wins. A body is not removed but fixed in place. It also tries the solution without each of its
/// actions. `report` is called after each part.
std::vector<NeedlessPart> find_needless_parts(const level::Level& level, std::span<const KnownWin> wins,
                                              int jobs, const std::function<void()>& report);

}  // namespace slosh::qa
