#pragma once

#include "editor/editor_state.h"

// These functions hand the window to the game, once the frame has ended.

namespace slosh::editor {

void play_level(EditorState& state);

/// Plays from just before the current run reaches a point. If it never does, the liquid is put there.
void play_from(EditorState& state, Vec2 point);

void watch_run(EditorState& state);

}  // namespace slosh::editor
