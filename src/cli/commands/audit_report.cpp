#include "cli/commands/audit_report.h"

#include "slosh/qa/search/input_noise.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace slosh::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr double max_tick_ms = 500.0 / physics::ticks_per_second;
constexpr std::string_view audit_row_format =
    "{:<{}}{:>10}{:>14}{:>6}{:>6}{:>7}{:>7}{:>9}{:>7}{:>6}{:>8}{:>7}{:>11}  {}\n";

std::string solution_text(const qa::Audit& audit) {
    if (audit.sandbox) return "sandbox";
    if (!audit.solution) return "none";
    return fmt::format("{} {:.1f} s", level::name_of(audit.solution->outcome),
                       level::seconds_in(audit.solution->ticks));
}

std::string held_wins_text(const AuditEntry& entry) {
    std::vector<std::string> tilts;
    for (const level::Tilt tilt : entry.audit.held_wins)
        tilts.push_back(entry.view == level::View::top ? fmt::format("({:.3g}°, {:.3g}°)", tilt.x, tilt.y)
                                                       : fmt::format("{:.4g}°", tilt.x));
    return fmt::format("it is won by holding {}", fmt::join(tilts, ", "));
}

std::vector<std::string_view> unearned_medal_names(const qa::Audit& audit) {
    return sim::names_of(audit.wins() ? audit.unearned_medals : sim::Medals());
}

std::string blind_wins_text(const qa::Audit& audit) {
    const qa::Audit::BlindWin* const perfect = audit.perfect_blind_win();
    const std::string medals =
        perfect != nullptr ? "all the medals in one run"
        : audit.blind_medals().none()
            ? "no medal"
            : fmt::format("the medal for {}", fmt::join(sim::names_of(audit.blind_medals()), " or "));
    return fmt::format("blind play wins {:.0f}% of tries, such as by {}, and earns {}",
                       100 * audit.blind_share(),
                       (perfect != nullptr ? *perfect : audit.blind_wins.front()).description, medals);
}

Json blind_play_json(const qa::Audit& audit) {
    Json wins = Json::array();
    for (const qa::Audit::BlindWin& win : audit.blind_wins)
        wins.push_back({{"play", win.description}, {"medals", sim::names_of(win.medals)}});
    return {{"tried", audit.blind_tries},
            {"share", audit.blind_share()},
            {"medals", sim::names_of(audit.blind_medals())},
            {"earns_all_medals", audit.perfect_blind_win() != nullptr},
            {"wins", wins}};
}

Json as_json(const AuditEntry& entry) {
    if (!entry.error.empty()) return {{"file", entry.file}, {"error", entry.error}};
    const qa::Audit& audit = entry.audit;
    Json solution;
    if (audit.solution) {
        solution = {{"wins", audit.wins()},
                    {"outcome", level::name_of(audit.solution->outcome)},
                    {"seconds", level::seconds_in(audit.solution->ticks)},
                    {"top_rate", audit.solution->top_rate},
                    {"within_top_rate", audit.is_playable()},
                    {"unsteady_tried", audit.sandbox ? 0 : qa::unsteady_count},
                    {"unsteady_wins", audit.solution->survivors}};
    }
    Json held_wins = Json::array();
    for (const level::Tilt tilt : audit.held_wins)
        held_wins.push_back(entry.view == level::View::top ? Json{tilt.x, tilt.y} : Json(tilt.x));
    Json needless = Json::array();
    for (const qa::NeedlessPart& part : audit.needless_parts)
        needless.push_back({{"part", part.part}, {"for", part.player}});
    return {{"file", entry.file},
            {"name", entry.name},
            {"particles", audit.particles},
            {"sandbox", audit.sandbox},
            {"solution", solution},
            {"difficulty", audit.difficulty()},
            {"unearned_medals", unearned_medal_names(audit)},
            {"idle_wins", audit.idle_wins},
            {"held_tried", audit.held_tilts.size()},
            {"held_wins", held_wins},
            {"blind", blind_play_json(audit)},
            {"needless", needless},
            {"solver",
             audit.sandbox ? Json() : Json{{"wins", audit.solver_wins}, {"effort", audit.solver_effort}}},
            {"leaked", audit.leaked()},
            {"stuck", audit.stuck},
            {"mean_tick_ms", entry.mean_tick_ms},
            {"worst_tick_ms", entry.worst_tick_ms},
            {"faults", audit.faults()}};
}

}  // namespace

std::string table_heading(std::size_t file_width) {
    return fmt::format(audit_row_format, "level", file_width, "particles", "solution", "°/s", "idle", "held",
                       "blind", "unsteady", "leaked", "stuck", "ms/tick", "worst", "difficulty", "verdict");
}

std::string table_row(const AuditEntry& entry, std::size_t file_width) {
    if (!entry.error.empty()) return fmt::format("{:<{}}  BAD\n", entry.file, file_width);
    const qa::Audit& audit = entry.audit;
    const std::vector<std::string> faults = audit.faults();
    const auto share = [&](bool known, std::size_t wins, std::size_t tries) {
        return known ? fmt::format("{}/{}", wins, tries) : "-";
    };
    std::string text = fmt::format(
        audit_row_format, entry.file, file_width, audit.particles, solution_text(audit),
        audit.solution ? fmt::format("{:.0f}", audit.solution->top_rate) : "-",
        audit.sandbox     ? "-"
        : audit.idle_wins ? "wins"
                          : "no",
        share(!audit.sandbox, audit.held_wins.size(), audit.held_tilts.size()),
        share(audit.blind_tries > 0, audit.blind_wins.size(), audit.blind_tries),
        share(!audit.sandbox && audit.solution, audit.solution ? audit.solution->survivors : 0,
              qa::unsteady_count),
        audit.leaked(), audit.stuck, fmt::format("{:.2f}", entry.mean_tick_ms),
        fmt::format("{:.2f}", entry.worst_tick_ms),
        audit.wins() ? fmt::format("{:.1f}", audit.difficulty()) : "-", faults.empty() ? "clean" : "FAULT");
    for (const std::string& fault : faults) text += fmt::format("    fault: {}\n", fault);
    if (!audit.held_wins.empty()) text += fmt::format("    note: {}\n", held_wins_text(entry));
    if (!audit.blind_wins.empty()) text += fmt::format("    note: {}\n", blind_wins_text(audit));
    for (const qa::NeedlessPart& part : audit.needless_parts)
        text += fmt::format("    note: {}\n", part.describe());
    if (const std::vector<std::string_view> medals = unearned_medal_names(audit); !medals.empty())
        text += fmt::format("    note: no replay earns the medal for {}\n", fmt::join(medals, " or "));
    if (entry.mean_tick_ms > max_tick_ms && audit.particles <= level::Level::particle_budget)
        text += "    note: its ticks take over half of a frame here\n";
    return text;
}

std::string campaign_text(const CampaignReport& campaign) {
    std::string text = "\n";
    if (!campaign.curves.empty())
        text += "Estimated difficulty at the start, the middle and the end of each chapter:\n";
    for (const auto& [chapter, means] : campaign.curves)
        text += fmt::format("    {:<14}{:6.1f}\n", chapter, fmt::join(means, ""));
    for (const std::string& file : campaign.unlisted_files)
        text += fmt::format("note: {} is not in order.txt, so the campaign's rules do not cover it\n", file);
    for (const std::string& fault : campaign.faults) text += fmt::format("fault: {}\n", fault);
    return text + (campaign.faults.empty() ? "The campaign keeps its rules.\n" : "");
}

std::string audit_json(std::span<const AuditEntry> entries, const std::optional<CampaignReport>& campaign) {
    Json report{{"physics_version", sim::physics_version}, {"levels", Json::array()}};
    for (const AuditEntry& entry : entries) report["levels"].push_back(as_json(entry));
    if (campaign) {
        report["campaign"] = {{"difficulty", Json::object()}, {"faults", campaign->faults}};
        for (const auto& [chapter, means] : campaign->curves)
            report["campaign"]["difficulty"][chapter] = means;
    }
    return report.dump(2, ' ', false, Json::error_handler_t::replace);
}

std::vector<render::Note> card_lines(const AuditEntry& entry) {
    if (!entry.error.empty()) return {{entry.error, true}};
    const qa::Audit& audit = entry.audit;
    std::vector<render::Note> lines{
        {fmt::format("{} particles, {:.2f} ms a tick", audit.particles, entry.mean_tick_ms)}};
    lines.push_back({"Solution: " + solution_text(audit)});
    if (audit.wins())
        lines.push_back(
            {fmt::format("{} of {} unsteady copies win", audit.solution->survivors, qa::unsteady_count)});
    if (!audit.sandbox)
        lines.push_back(
            {fmt::format("{} of {} held tilts win", audit.held_wins.size(), audit.held_tilts.size())});
    if (audit.blind_tries > 0)
        lines.push_back(
            {fmt::format("{} of {} blind plays win", audit.blind_wins.size(), audit.blind_tries)});
    lines.push_back({fmt::format("{} leaked, {} stuck", audit.leaked(), audit.stuck)});
    for (const std::string& fault : audit.faults()) lines.push_back({"Fault: " + fault, true});
    return lines;
}

}  // namespace slosh::cli
