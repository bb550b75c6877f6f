#pragma once

#include "slosh/level/replay_writer.h"
#include "slosh/saves/progress.h"
#include "slosh/saves/settings.h"

#include <filesystem>
#include <memory>

namespace slosh {

class SaveFile;

/// The player's settings, progress and best runs, in a folder. Trouble with the disk is never thrown: it
/// becomes news for the player, and the game goes on with what it has in memory.
class Saves {
public:
    /// `first` are the settings until any are saved.
    explicit Saves(std::filesystem::path folder, Settings first = {});
    ~Saves();
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;

    const Settings& settings() const { return settings_; }
    void set(const Settings& settings);

    const Progress& progress() const { return progress_; }
    void add(const Progress& more);

    /// As in its file. To import adds to what there is, and throws an Error for anything but such a file.
    std::string exported() const;
    void import(std::string_view bytes);

    /// The tilt of the fastest win, unless the level or the physics has changed since.
    std::optional<Script> best_run(const std::string& name, const Level& level) const;

    /// Keeps a win if it is the fastest that can still be played.
    void offer_run(const std::string& name, const Level& level, const std::filesystem::path& level_file,
                   const Take& take);

    /// Tries again to store whatever the disk has refused. Returns whether all is stored now.
    bool retry();

    /// Each piece is given once.
    std::vector<std::string> take_news();

private:
    struct UnsavedRun {
        Level level;
        std::filesystem::path level_file;
        Take take;
    };

    std::optional<Take> best_take(const std::string& name, const Level& level) const;
    std::filesystem::path run_file(const std::string& name) const;
    void merge_progress(std::string_view bytes);
    void load_progress();
    void store_progress();
    void store_settings();
    void tell(const std::vector<std::string>& news);

    std::filesystem::path folder_;
    std::unique_ptr<SaveFile> settings_file_;
    std::unique_ptr<SaveFile> progress_file_;
    Settings settings_;
    Settings stored_;  ///< As they were when they were last read or written.
    Progress progress_;
    std::string progress_as_read_;  ///< The JSON of all progress files read so far, with any unknown keys.
    bool has_unsaved_progress_ = false;
    std::map<std::string, UnsavedRun> unsaved_runs_;
    std::vector<std::string> news_;
};

}  // namespace slosh
