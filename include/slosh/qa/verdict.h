#pragma once

#include "slosh/level/replay.h"
#include "slosh/liquid/liquid.h"

#include <string>

namespace slosh {

struct Verdict {
    bool holds;
    std::string account;  ///< What happened, and what was expected if that differs.
};

/// Plays a script for as long as the expectation needs.
Verdict judge(const Level& level, const Script& script, const Expectation& expect,
              const LiquidOptions& options = {});

}  // namespace slosh
