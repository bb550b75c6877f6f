#pragma once

#include "slosh/qa/campaign_rules.h"
#include "slosh/render/moment.h"

// An audit in each of its three forms.

namespace slosh::cli {

struct AuditEntry {
    std::string file;
    std::string error;  ///< If the level or its solution is unusable, this is all that there is.
    std::string name;
    std::string idea;
    View view = View::side;
    Audit audit;
    double mean_tick_ms = 0;  ///< On one thread, while nothing else runs.
    double worst_tick_ms = 0;
};

struct CampaignReport {
    std::vector<Climb> climbs;
    std::vector<std::string> faults;
};

std::string table_heading(std::size_t file_width);
std::string table_row(const AuditEntry& entry, std::size_t file_width);
std::string campaign_text(const CampaignReport& campaign);
std::string audit_json(std::span<const AuditEntry> entries, const std::optional<CampaignReport>& campaign);
std::vector<Note> card_lines(const AuditEntry& entry);

}  // namespace slosh::cli
