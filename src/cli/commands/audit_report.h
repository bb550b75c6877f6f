#pragma once

#include "slosh/qa/audit/campaign_rules.h"
#include "slosh/render/render_state.h"

// These functions format an audit as a table, as JSON, and as the cards of a contact sheet.

namespace slosh::cli {

struct AuditEntry {
    std::string file;
    /// Set if the level or its solution is unusable. The fields below are then not valid.
    std::string error;
    std::string name;
    std::string idea;
    level::View view = level::View::side;
    qa::Audit audit;
    double mean_tick_ms = 0;  ///< Measured on one thread, while nothing else runs.
    double worst_tick_ms = 0;
};

struct CampaignReport {
    std::vector<qa::DifficultyCurve> curves;
    std::vector<std::string> faults;
    std::vector<std::string> unlisted_files{};
};

std::string table_heading(std::size_t file_width);
std::string table_row(const AuditEntry& entry, std::size_t file_width);
std::string campaign_text(const CampaignReport& campaign);
std::string audit_json(std::span<const AuditEntry> entries, const std::optional<CampaignReport>& campaign);
std::vector<render::Note> card_lines(const AuditEntry& entry);

}  // namespace slosh::cli
