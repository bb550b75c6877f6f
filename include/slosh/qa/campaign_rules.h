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

/// The mean difficulty of a chapter's start, middle and end: three, four and three tenths of it.
struct Climb {
    std::string chapter;
    std::array<double, 3> means{};
};

/// Of the chapters that have six levels or more. `levels` are in the order of play.
std::vector<Climb> climbs_in(std::span<const Audited> levels);

/// What must be mended, beyond each level's own faults.
std::vector<std::string> campaign_faults(std::span<const Audited> levels);

}  // namespace slosh
