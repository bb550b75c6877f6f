#pragma once

#include "slosh/base/translation.h"
#include "slosh/level/replay/replay_writer.h"
#include "slosh/saves/progress.h"
#include "slosh/saves/settings.h"

#include <filesystem>
#include <memory>

namespace slosh::saves {

class SaveFile;

/// Stores the player's settings, progress and best runs in a folder. Disk errors are never thrown. They
/// become messages for the player, and the game continues with what it has in memory.
class Saves {
public:
    /// `defaults` are used until settings have been saved.
    explicit Saves(std::filesystem::path folder, Settings defaults = {});
    ~Saves();
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;

    const Settings& settings() const { return settings_; }
    void set_settings(const Settings& settings);

    const Progress& progress() const { return progress_; }
    void add_progress(const Progress& more);

    /// Merges in the progress that is stored now, which another window may have added to.
    void load_progress();

    /// Exports or imports the text of the progress file. An import merges with the current progress, and
    /// throws an Error if the bytes are not a progress file.
    std::string export_progress();
    void import_progress(std::string_view bytes);

    /// Returns the input of the fastest win, unless the level or the physics has changed since.
    std::optional<level::InputTrack> best_track(const std::string& name, const level::Level& level) const;

    /// Stores a win if it is faster than the stored one, or if that one can no longer be played.
    void store_if_best(const std::string& name, const level::Level& level,
                       const std::filesystem::path& level_file, const level::RecordedRun& recorded_run);

    /// Retries every write that failed. Returns whether everything is now stored.
    bool retry();

    /// Returns the pending messages for the player, and clears them.
    std::vector<std::string> take_messages();

private:
    struct UnsavedRun {
        level::Level level;
        std::filesystem::path level_file;
        level::RecordedRun recorded_run;
    };

    std::optional<level::RecordedRun> load_best_run(const std::string& name, const level::Level& level) const;
    std::filesystem::path run_file(const std::string& name) const;
    void merge_progress(std::string_view bytes);
    void store_progress();
    void store_settings();
    void add_messages(const std::vector<Message>& messages);
    void add_message(std::string text);

    std::filesystem::path folder_;
    std::unique_ptr<SaveFile> settings_file_;
    std::unique_ptr<SaveFile> progress_file_;
    Settings settings_;
    Settings stored_settings_;  ///< The settings as they were last read or written.
    Progress progress_;
    std::string progress_as_read_;  ///< The JSON of all progress files read so far, with any unknown keys.
    bool has_unsaved_progress_ = false;
    std::map<std::string, UnsavedRun> unsaved_runs_;
    std::vector<Message> messages_;
};

}  // namespace slosh::saves
