#pragma once

#include "app/app_context.h"
#include "slosh/app/session/play_session.h"

namespace slosh::app {

/// Keeps a session's last waypoint in the player's folder, until the level is won.
class WaypointKeeper {
public:
    /// A level that has no file is being tested from the editor, and nothing is kept for it.
    WaypointKeeper(AppContext& context, const LevelEntry& entry, PlaySession& session);

    /// Puts the session at the waypoint that was kept, and returns whether there is one.
    bool resume();

    /// Call this in each frame.
    void update();

private:
    AppContext& context_;
    PlaySession& session_;
    std::filesystem::path level_file_;
    saves::WaypointStore store_;
    std::uint64_t stored_id_ = 0;
    bool is_won_ = false;
};

}  // namespace slosh::app
