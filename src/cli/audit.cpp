#include "audit_report.h"
#include "commands.h"
#include "darkroom.h"
#include "operands.h"
#include "process.h"
#include "progress.h"
#include "slosh/core/error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

constexpr int frames_a_level = 5;
constexpr Pixels frame_size{340, 280};
constexpr int ticks_without_solution = 5 * ticks_per_second;

std::optional<Replay> solution_for(const fs::path& level_file) {
    const fs::path file = solution_of(level_file);
    std::error_code ignored;
    if (!fs::exists(file, ignored)) return std::nullopt;
    Replay replay = read_replay(file);
    if (!fs::equivalent(replay.level_file, level_file, ignored)) {
        throw Error(Fault::contradiction, "{}: it is named as the solution of {}, but its level is {}",
                    file.string(), level_file.filename().string(), replay.level_file.string());
    }
    return replay;
}

// Returns the replays beside a level that are named after a medal, such as NAME.stars.replay.json.
std::vector<Replay> medal_runs_for(const fs::path& level_file) {
    std::vector<Replay> runs;
    std::error_code ignored;
    for (const fs::directory_entry& file :
         fs::directory_iterator(fs::absolute(level_file).parent_path(), ignored)) {
        const std::string name = stem_of(file.path());
        const auto is_for = [&](std::string_view medal) {
            return name == fmt::format("{}.{}", stem_of(level_file), medal);
        };
        if (is_replay(file.path()) && std::any_of(medal_names.begin(), medal_names.end(), is_for))
            runs.push_back(read_replay(file.path()));
    }
    return runs;
}

/// Runs `slosh audit` on a list of levels.
class Auditor {
public:
    explicit Auditor(const AuditArguments& arguments)
        : arguments_(arguments), files_(files_at(arguments.paths, is_level)) {
        if (files_.empty())
            throw Error(Fault::nothing_to_check, "{}: there is no level here",
                        fmt::join(arguments.paths, ", "));
        if (!arguments.sheet.empty()) darkroom_.emplace();
    }

    int run() {
        std::size_t width = 5;
        for (const fs::path& file : files_) width = std::max(width, file.string().size());
        std::FILE* const table = arguments_.json ? stderr : stdout;
        fmt::print(table, "{}", table_heading(width));
        int status = done;
        for (const fs::path& file : files_) {
            AuditEntry& entry = entries_.emplace_back();
            entry.file = file.string();
            try {
                examine(entry);
                status = std::max(status, entry.audit.faults().empty() ? done : failed);
            } catch (const Error& error) {
                progress_.clear();
                complain(error);
                entry.error = error.what();
                status = unusable;
            }
            progress_.clear();
            fmt::print(table, "{}", table_row(entry, width));
            if (darkroom_ && !entry.error.empty()) add_blank_row(entry);
        }
        const std::optional<CampaignReport> campaign = status == unusable ? std::nullopt : judge_campaign();
        if (campaign) fmt::print(table, "{}", campaign_text(*campaign));
        if (campaign && !campaign->faults.empty()) status = failed;
        if (arguments_.json) fmt::print("{}\n", audit_json(entries_, campaign));
        if (darkroom_) tiled(tiles_, frames_a_level + 1).write_png(arguments_.sheet);
        return status;
    }

private:
    // Checks the campaign's rules, if the only path is a folder that has an order.txt.
    std::optional<CampaignReport> judge_campaign() const {
        const fs::path folder = arguments_.paths.front();
        if (std::error_code ignored;
            arguments_.paths.size() > 1 || !fs::exists(folder / "order.txt", ignored))
            return std::nullopt;
        std::vector<Audited> levels;
        for (const Stop& stop : campaign_in(folder)) {
            const auto entry = std::find_if(entries_.begin(), entries_.end(), [&](const AuditEntry& one) {
                return stop.file.lexically_normal() == one.file;
            });
            if (entry == entries_.end())
                throw Error(Fault::unreadable, "{}: order.txt lists it, but it is not there",
                            stop.file.string());
            levels.push_back({stop.chapter, entry->name, entry->idea, entry->audit});
        }
        return CampaignReport{climbs_in(levels), campaign_faults(levels)};
    }

    void examine(AuditEntry& entry) {
        const Level level = read_level(entry.file);
        const std::optional<Replay> solution = solution_for(entry.file);
        entry.name = level.name;
        entry.idea = level.idea;
        entry.view = level.view;
        entry.audit = audit_level(
            level, solution ? &*solution : nullptr, arguments_.jobs,
            [&](std::size_t runs, std::size_t count) {
                progress_.show(fmt::format("[{}/{}] {}: {} of {} runs", entries_.size(), files_.size(),
                                           entry.file, runs, count));
            },
            medal_runs_for(entry.file));

        const Script script = solution ? solution->script : Script();
        const int last_tick = solution ? entry.audit.solution->ticks : ticks_without_solution;
        Simulation simulation(level);
        const Bytes start = simulation.snapshot();
        time_ticks(simulation, script, last_tick, entry);
        if (!darkroom_) return;
        simulation.restore(start);
        darkroom_->show(simulation);
        tiles_.push_back(darkroom_->renderer().card(level.name, card_lines(entry), frame_size));
        for (Picture& frame : darkroom_->strip(simulation, script, last_tick, frames_a_level, frame_size))
            tiles_.push_back(std::move(frame));
    }

    void time_ticks(Simulation& simulation, const Script& script, int last_tick, AuditEntry& entry) const {
        while (simulation.ticks() < last_tick) {
            const double start = progress_.seconds();
            simulation.tick(script.at(simulation.ticks()));
            const double milliseconds = 1000 * (progress_.seconds() - start);
            entry.mean_tick_ms += milliseconds / last_tick;
            entry.worst_tick_ms = std::max(entry.worst_tick_ms, milliseconds);
        }
    }

    void add_blank_row(const AuditEntry& entry) {
        tiles_.push_back(darkroom_->renderer().card(stem_of(entry.file), card_lines(entry), frame_size));
        tiles_.resize(tiles_.size() + frames_a_level, darkroom_->renderer().card("", {}, frame_size));
    }

    const AuditArguments& arguments_;
    std::vector<fs::path> files_;
    std::vector<AuditEntry> entries_;
    Progress progress_;
    std::optional<Darkroom> darkroom_;
    std::vector<Picture> tiles_;
};

}  // namespace

int audit(const AuditArguments& arguments) {
    if (!arguments.sheet.empty()) {
        expect_ending(arguments.sheet, ".png");
        refuse_to_overwrite(arguments.sheet, arguments.paths);
        expect_writable(arguments.sheet);
    }
    return Auditor(arguments).run();
}

}  // namespace slosh::cli
