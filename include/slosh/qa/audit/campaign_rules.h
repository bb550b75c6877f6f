#pragma once

#include "slosh/qa/audit/audit.h"

namespace slosh::qa {

/// A level of a campaign, with what its audit found.
struct AuditedLevel {
    std::string chapter;
    std::string name;
    std::string idea;
    Audit audit;
};

/// The mean difficulty of a chapter's start, middle and end. These hold 30%, 40% and 30% of its levels.
struct DifficultyCurve {
    std::string chapter;
    std::array<double, 3> means{};
};

/// Returns a curve for each chapter that has at least six levels. `levels` are in the order of play.
std::vector<DifficultyCurve> difficulty_curves(std::span<const AuditedLevel> levels);

/// Returns what must be fixed in the campaign as a whole. Each level's own faults are not included.
std::vector<std::string> campaign_faults(std::span<const AuditedLevel> levels);

}  // namespace slosh::qa
