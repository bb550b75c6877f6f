#include "slosh/saves/saves.h"

#include "saves/formats.h"
#include "saves/save_file.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/translation.h"
#include "slosh/level/json/json_file.h"

#include <utility>

namespace slosh::saves {

namespace fs = std::filesystem;

Saves::Saves(fs::path folder, Settings defaults)
    : folder_(std::move(folder)),
      settings_file_(std::make_unique<SaveFile>(folder_, "settings")),
      progress_file_(std::make_unique<SaveFile>(folder_, "progress")),
      settings_(std::move(defaults)),
      stored_settings_(settings_) {
    add_messages(settings_file_->load(
        [&](std::string_view bytes) { settings_ = stored_settings_ = parse_settings(bytes); }));
    load_progress();
}

Saves::~Saves() = default;

void Saves::merge_progress(std::string_view bytes) {
    progress_.merge(parse_progress(bytes));
    progress_as_read_ = merge_json(progress_as_read_, bytes);
}

void Saves::load_progress() {
    add_messages(progress_file_->load([&](std::string_view bytes) { merge_progress(bytes); }));
}

void Saves::set_settings(const Settings& settings) {
    if (std::exchange(settings_, settings) != settings) store_settings();
}

void Saves::store_settings() {
    // Another window, or a text editor, may have changed other settings.
    Settings on_disk = stored_settings_;
    std::string text_on_disk;
    add_messages(settings_file_->load([&](std::string_view bytes) {
        on_disk = parse_settings(bytes);
        text_on_disk = bytes;
    }));
    try {
        settings_file_->store(
            merge_json(text_on_disk, to_json_text(with_changes(on_disk, stored_settings_, settings_))));
        stored_settings_ = settings_;
    } catch (const Error& error) {
        add_message(tr_format("Settings are not being saved. {}", error.what()));
    }
}

void Saves::add_progress(const Progress& more) {
    progress_.merge(more);
    store_progress();
}

void Saves::store_progress() {
    try {
        progress_file_->store(export_progress());
        has_unsaved_progress_ = false;
    } catch (const Error& error) {
        has_unsaved_progress_ = true;
        add_message(tr_format("Progress is not being saved. {}", error.what()));
    }
}

bool Saves::retry() {
    if (has_unsaved_progress_) store_progress();
    if (settings_ != stored_settings_) store_settings();
    for (const auto& [name, run] : std::exchange(unsaved_runs_, {}))
        store_if_best(name, run.level, run.level_file, run.recorded_run);
    return !has_unsaved_progress_ && settings_ == stored_settings_ && unsaved_runs_.empty();
}

std::string Saves::export_progress() {
    load_progress();  // Another window may have saved a win.
    return merge_json(progress_as_read_, to_json_text(progress_));
}

void Saves::import_progress(std::string_view bytes) {
    try {
        merge_progress(bytes);
    } catch (const Error& error) {
        throw Error(
            error.code(), "{}",
            error.code() == ErrorCode::newer_format
                ? tr_format("Nothing is imported. This is from a newer Slosh: {}.", error.what())
                : tr_format("Nothing is imported. This is a damaged file of progress: {}.", error.what()));
    }
    store_progress();
}

fs::path Saves::run_file(const std::string& name) const {
    return folder_ / "best" / fmt::format("{}{}", name, level::replay_suffix);
}

std::optional<level::RecordedRun> Saves::load_best_run(const std::string& name,
                                                       const level::Level& level) const {
    std::optional<level::RecordedRun> recorded_run;
    if (const auto kept = unsaved_runs_.find(name); kept != unsaved_runs_.end()) {
        recorded_run = kept->second.recorded_run;
    } else {
        try {
            level::Replay replay = level::parse_replay(level::read_json_bytes(run_file(name)), "", level);
            if (replay.checkpoints)
                recorded_run = {level.view, std::move(replay.track), level::Outcome::won, 0,
                                *replay.checkpoints};
        } catch (const Error&) {
            return std::nullopt;
        }
    }
    const bool still_valid = recorded_run &&
                             recorded_run->checkpoints.physics_version == sim::physics_version &&
                             recorded_run->checkpoints.level_digest == level::digest_of(level);
    return still_valid ? recorded_run : std::nullopt;
}

std::optional<level::InputTrack> Saves::best_track(const std::string& name, const level::Level& level) const {
    const std::optional<level::RecordedRun> recorded_run = load_best_run(name, level);
    return recorded_run ? std::optional(recorded_run->track) : std::nullopt;
}

void Saves::store_if_best(const std::string& name, const level::Level& level, const fs::path& level_file,
                          const level::RecordedRun& recorded_run) {
    const std::optional<level::RecordedRun> best = load_best_run(name, level);
    if (best && best->checkpoints.entries.back().tick <= recorded_run.checkpoints.entries.back().tick) return;
    unsaved_runs_.erase(name);
    try {
        const fs::path file = run_file(name);
        OutputFile output(file);
        output.write(level::replay_text(recorded_run, level_file, file));
        output.close();
        // An existing run that cannot be played may be damaged, or from another version. It is renamed, not
        // lost.
        if (std::error_code failure; !load_best_run(name, level) && fs::exists(file, failure)) {
            set_aside(file, "old", failure);
            if (failure)
                throw Error(ErrorCode::unwritable, "{}: cannot set it aside: {}", file.string(),
                            failure.message());
        }
        output.finish();
    } catch (const Error& error) {
        unsaved_runs_[name] = {level, level_file, recorded_run};
        add_message(tr_format("Your best run is not saved. {}", error.what()));
    }
}

void Saves::add_messages(const std::vector<Message>& messages) {
    messages_.insert(messages_.end(), messages.begin(), messages.end());
}

void Saves::add_message(std::string text) {
    messages_.emplace_back([text = std::move(text)] { return text; });
}

std::vector<std::string> Saves::take_messages() {
    std::vector<std::string> texts;
    for (const Message& message : std::exchange(messages_, {})) texts.push_back(message());
    return texts;
}

}  // namespace slosh::saves
