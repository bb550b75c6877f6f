#pragma once

#include "slosh/qa/audit.h"

namespace slosh {

/// A level of a campaign, with what its audit found.
struct Audited {
    std::string chapter;
    std::string name;
    std::string idea;
    Audit audit;
};

/// The mean difficulty of a chapter's start, middle and end. These hold 30%, 40% and 30% of its levels.
struct Climb {
    std::string chapter;
    std::array<double, 3> means{};
};

/// Returns a curve for each chapter that has at least six levels. `levels` are in the order of play.
std::vector<Climb> climbs_in(std::span<const Audited> levels);

/// Returns what must be fixed in the campaign as a whole. Each level's own faults are not included.
std::vector<std::string> campaign_faults(std::span<const Audited> levels);

}  // namespace slosh
