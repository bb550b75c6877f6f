#include "slosh/saves/saves.h"

#include "formats.h"
#include "save_file.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/level/limits.h"

#include <utility>

namespace slosh {

namespace fs = std::filesystem;

Saves::Saves(fs::path folder, Settings first)
    : folder_(std::move(folder)),
      settings_file_(std::make_unique<SaveFile>(folder_, "settings")),
      progress_file_(std::make_unique<SaveFile>(folder_, "progress")),
      settings_(std::move(first)),
      stored_(settings_) {
    tell(settings_file_->load([&](std::string_view bytes) { settings_ = stored_ = parse_settings(bytes); }));
    load_progress();
}

Saves::~Saves() = default;

void Saves::merge_progress(std::string_view bytes) {
    progress_.merge(parse_progress(bytes));
    progress_as_read_ = merged_text(progress_as_read_, bytes);
}

void Saves::load_progress() {
    tell(progress_file_->load([&](std::string_view bytes) { merge_progress(bytes); }));
}

void Saves::set(const Settings& settings) {
    if (std::exchange(settings_, settings) != settings) store_settings();
}

void Saves::store_settings() {
    // Another window, or a text editor, may have changed other settings.
    Settings on_disk = stored_;
    std::string text_on_disk;
    tell(settings_file_->load([&](std::string_view bytes) {
        on_disk = parse_settings(bytes);
        text_on_disk = bytes;
    }));
    try {
        settings_file_->store(merged_text(text_on_disk, text_of(with_changes(on_disk, stored_, settings_))));
        stored_ = settings_;
    } catch (const Error& error) {
        tell({fmt::format("Settings are not being saved. {}", error.what())});
    }
}

void Saves::add(const Progress& more) {
    progress_.merge(more);
    store_progress();
}

void Saves::store_progress() {
    load_progress();  // Another window may have saved a win.
    try {
        progress_file_->store(exported());
        has_unsaved_progress_ = false;
    } catch (const Error& error) {
        has_unsaved_progress_ = true;
        tell({fmt::format("Progress is not being saved. {}", error.what())});
    }
}

bool Saves::retry() {
    if (has_unsaved_progress_) store_progress();
    if (settings_ != stored_) store_settings();
    for (const auto& [name, run] : std::exchange(unsaved_runs_, {}))
        offer_run(name, run.level, run.level_file, run.take);
    return !has_unsaved_progress_ && settings_ == stored_ && unsaved_runs_.empty();
}

std::string Saves::exported() const {
    return merged_text(progress_as_read_, text_of(progress_));
}

void Saves::import(std::string_view bytes) {
    try {
        merge_progress(bytes);
    } catch (const Error& error) {
        throw Error(error.fault(), "Nothing is imported. This is {}: {}.",
                    error.fault() == Fault::newer_format ? "from a newer Slosh" : "not a file of progress",
                    error.what());
    }
    store_progress();
}

fs::path Saves::run_file(const std::string& name) const {
    return folder_ / "best" / fmt::format("{}{}", name, replay_suffix);
}

std::optional<Take> Saves::best_take(const std::string& name, const Level& level) const {
    std::optional<Take> take;
    if (const auto kept = unsaved_runs_.find(name); kept != unsaved_runs_.end()) {
        take = kept->second.take;
    } else {
        try {
            Replay replay = parse_replay(read_file(run_file(name), limits::file_bytes), "", level);
            if (replay.checkpoints)
                take = {level.view, std::move(replay.script), Outcome::won, 0, *replay.checkpoints};
        } catch (const Error&) {
            return std::nullopt;
        }
    }
    const bool still_plays =
        take && take->checkpoints.physics == physics_version && take->checkpoints.level == digest_of(level);
    return still_plays ? take : std::nullopt;
}

std::optional<Script> Saves::best_run(const std::string& name, const Level& level) const {
    const std::optional<Take> take = best_take(name, level);
    return take ? std::optional(take->script) : std::nullopt;
}

void Saves::offer_run(const std::string& name, const Level& level, const fs::path& level_file,
                      const Take& take) {
    const std::optional<Take> best = best_take(name, level);
    if (best && best->checkpoints.marks.back().tick <= take.checkpoints.marks.back().tick) return;
    unsaved_runs_.erase(name);
    try {
        const fs::path file = run_file(name);
        OutputFile output(file);
        output.write(replay_text(take, level_file, file));
        output.close();
        // An existing run that cannot be played may be damaged, or from another version. It is renamed, not
        // lost.
        if (std::error_code failure; !best_take(name, level) && fs::exists(file, failure)) {
            set_aside(file, "old", failure);
            if (failure)
                throw Error(Fault::unwritable, "{}: cannot set it aside: {}", file.string(),
                            failure.message());
        }
        output.finish();
    } catch (const Error& error) {
        unsaved_runs_[name] = {level, level_file, take};
        tell({fmt::format("Your best run is not saved. {}", error.what())});
    }
}

void Saves::tell(const std::vector<std::string>& news) {
    news_.insert(news_.end(), news.begin(), news.end());
}

std::vector<std::string> Saves::take_news() {
    return std::exchange(news_, {});
}

}  // namespace slosh
