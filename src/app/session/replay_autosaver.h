#pragma once

#include "app/ui/notices.h"
#include "slosh/app/session/play_session.h"
#include "slosh/app/session/replay_store.h"

namespace slosh::app {

/// Saves the replay of an attempt during play, so that it survives even a crash. If a write fails, the player
/// gets a notice and play continues. Nothing is saved for a level that has no file.
class ReplayAutosaver {
public:
    ReplayAutosaver(const PlaySession& session, std::filesystem::path level_file,
                    const std::filesystem::path& home, Notices& notices)
        : session_(session), level_file_(std::move(level_file)), store_(home), notices_(notices) {}

    /// Call this in every frame of play.
    void update();

    /// Call this before the attempt is restarted, left, or rewound from its end.
    void end_attempt();
    void save();

    /// Treats the recording so far as saved. Use this when that part was not played by the player.
    void mark_saved() { saved_revision_ = session_.revision(); }

private:
    void autosave();

    const PlaySession& session_;
    std::filesystem::path level_file_;
    ReplayStore store_;
    Notices& notices_;
    int saved_revision_ = 0;
    bool has_warned_ = false;
};

}  // namespace slosh::app
