#pragma once

#include "editor/editor_state.h"

// These are the panels around the board. Each function fills the current Dear ImGui window.

namespace slosh::editor {

void show_menus(EditorState& state, bool should_close);
void show_tool_panel(EditorState& state);

/// Shows the current run, the report of the last solution search or audit, and the level's problems.
void show_test_panel(EditorState& state);

}  // namespace slosh::editor
