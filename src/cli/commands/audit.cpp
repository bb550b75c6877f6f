#include "cli/commands/audit_report.h"
#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "cli/process.h"
#include "cli/progress_line.h"
#include "cli/video/offscreen_renderer.h"
#include "slosh/base/error.h"
#include "slosh/sim/play.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

constexpr int frames_per_level = 5;
constexpr gfx::Pixels frame_size{340, 280};
constexpr int ticks_without_solution = 5 * physics::ticks_per_second;

std::optional<level::Replay> solution_for(const fs::path& level_file) {
    const fs::path file = level::solution_file_of(level_file);
    if (!level::file_exists(file)) return std::nullopt;
    level::Replay replay = level::read_replay(file);
    if (!level::is_same_file(replay.level_file, level_file)) {
        throw Error(ErrorCode::contradiction, "{}: it is named as the solution of {}, but its level is {}",
                    file.string(), level_file.filename().string(), replay.level_file.string());
    }
    return replay;
}

// Returns the replays beside a level that are named after a medal, such as NAME.stars.replay.json.
std::vector<level::Replay> medal_runs_for(const fs::path& level_file) {
    std::vector<level::Replay> runs;
    for (const std::string_view medal : sim::medal_names) {
        const fs::path file =
            fs::path(level_file).replace_extension(fmt::format("{}{}", medal, level::replay_suffix));
        if (level::file_exists(file)) runs.push_back(level::read_replay(file));
    }
    return runs;
}

/// Runs `slosh audit` on a list of levels.
class AuditCommand {
public:
    explicit AuditCommand(const AuditArguments& arguments)
        : arguments_(arguments), files_(find_files(arguments.paths, level::is_level)) {
        if (files_.empty())
            throw Error(ErrorCode::nothing_to_check, "{}: there is no level here",
                        fmt::join(arguments.paths, ", "));
        read_campaign();
        if (!arguments.sheet.empty()) offscreen_.emplace();
    }

    int run() {
        std::size_t width = 5;
        for (const fs::path& file : files_) width = std::max(width, file.string().size());
        std::FILE* const table = arguments_.json ? stderr : stdout;
        fmt::print(table, "{}", table_heading(width));
        int status = exit_success;
        for (const fs::path& file : files_) {
            AuditEntry& entry = entries_.emplace_back();
            entry.file = file.string();
            try {
                audit_one(entry);
                status = std::max(status, entry.audit.faults().empty() ? exit_success : exit_failure);
            } catch (const Error& error) {
                progress_.clear();
                print_error(error);
                entry.error = error.what();
                status = exit_bad_input;
            }
            progress_.clear();
            fmt::print(table, "{}", table_row(entry, width));
            if (offscreen_ && !entry.error.empty()) add_blank_row(entry);
        }
        if (std::any_of(entries_.begin(), entries_.end(),
                        [](const AuditEntry& entry) { return entry.audit.wins(); }))
            fmt::print(table,
                       "\nDifficulty is an estimate from these measures and the solver's effort. No player "
                       "has been measured.\n");
        const std::optional<CampaignReport> campaign =
            status == exit_bad_input ? std::nullopt : check_campaign();
        if (campaign) fmt::print(table, "{}", campaign_text(*campaign));
        if (campaign && !campaign->faults.empty()) status = exit_failure;
        if (arguments_.json) fmt::print("{}\n", audit_json(entries_, campaign));
        if (offscreen_) gfx::tile_images(tiles_, frames_per_level + 1).write_png(arguments_.sheet);
        return status;
    }

private:
    // There is a campaign if the only path is a folder that has an order.txt. It is read first, as an audit
    // is slow.
    void read_campaign() {
        const fs::path folder = arguments_.paths.front();
        if (std::error_code ignored;
            arguments_.paths.size() > 1 || !fs::exists(folder / "order.txt", ignored))
            return;
        for (const app::LevelEntry& entry : app::campaign_in(folder)) {
            const auto file = std::find(files_.begin(), files_.end(), entry.file.lexically_normal());
            if (file == files_.end())
                throw Error(ErrorCode::unreadable, "{}: order.txt lists it, but it is not there",
                            entry.file.string());
            campaign_.emplace_back(entry.chapter, file - files_.begin());
        }
    }

    std::optional<CampaignReport> check_campaign() const {
        if (campaign_.empty()) return std::nullopt;
        std::vector<qa::AuditedLevel> levels;
        for (const auto& [chapter, index] : campaign_)
            levels.push_back({chapter, entries_[index].name, entries_[index].idea, entries_[index].audit});
        CampaignReport report{qa::difficulty_curves(levels), qa::campaign_faults(levels)};
        for (std::size_t i = 0; i < files_.size(); ++i) {
            if (std::none_of(campaign_.begin(), campaign_.end(),
                             [&](const auto& listed) { return listed.second == i; }))
                report.unlisted_files.push_back(files_[i].string());
        }
        return report;
    }

    void audit_one(AuditEntry& entry) {
        const level::Level level = level::read_level(entry.file);
        const std::optional<level::Replay> solution = solution_for(entry.file);
        entry.name = level.name;
        entry.idea = level.idea;
        entry.view = level.view;
        entry.audit = qa::audit_level(
            level, solution ? &*solution : nullptr, arguments_.jobs,
            [&](const std::string& stage) {
                progress_.show(
                    fmt::format("[{}/{}] {}: {}", entries_.size(), files_.size(), entry.file, stage));
            },
            medal_runs_for(entry.file));

        const level::InputTrack track = solution ? solution->track : level::InputTrack();
        const int last_tick = solution ? entry.audit.solution->ticks : ticks_without_solution;
        sim::Simulation simulation(level);
        const Bytes start = simulation.snapshot();
        time_ticks(simulation, track, last_tick, entry);
        if (!offscreen_) return;
        simulation.restore(start);
        offscreen_->attach(simulation);
        tiles_.push_back(offscreen_->renderer().render_text_card(level.name, card_lines(entry), frame_size));
        for (gfx::RgbImage& frame :
             offscreen_->render_strip(simulation, track, last_tick, frames_per_level, frame_size))
            tiles_.push_back(std::move(frame));
    }

    void time_ticks(sim::Simulation& simulation, const level::InputTrack& track, int last_tick,
                    AuditEntry& entry) const {
        double start = progress_.seconds();
        const auto time_tick = [&](const level::TickInput&) {
            const double now = progress_.seconds();
            const double milliseconds = 1000 * (now - std::exchange(start, now));
            entry.mean_tick_ms += milliseconds / last_tick;
            entry.worst_tick_ms = std::max(entry.worst_tick_ms, milliseconds);
            return true;
        };
        sim::play_until(simulation, track, last_tick, time_tick, sim::AfterEnd::play_on);
    }

    void add_blank_row(const AuditEntry& entry) {
        tiles_.push_back(offscreen_->renderer().render_text_card(level::stem_of(entry.file),
                                                                 card_lines(entry), frame_size));
        tiles_.resize(tiles_.size() + frames_per_level,
                      offscreen_->renderer().render_text_card("", {}, frame_size));
    }

    const AuditArguments& arguments_;
    std::vector<fs::path> files_;
    std::vector<std::pair<std::string, std::size_t>> campaign_;  ///< The chapter and the file of each level.
    std::vector<AuditEntry> entries_;
    ProgressLine progress_;
    std::optional<OffscreenRenderer> offscreen_;
    std::vector<gfx::RgbImage> tiles_;
};

}  // namespace

int audit(const AuditArguments& arguments) {
    if (!arguments.sheet.empty()) {
        require_extension(arguments.sheet, ".png");
        refuse_to_overwrite(arguments.sheet, arguments.paths);
        require_writable(arguments.sheet);
    }
    return AuditCommand(arguments).run();
}

}  // namespace slosh::cli
