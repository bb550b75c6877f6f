#pragma once

#include "editor/editor_state.h"

// These functions open, save and close files, and open a dialog when the user must decide something. They
// throw an Error on failure.

namespace slosh::editor {

/// The action to run once a save, or a dialog about saving, has finished.
using Continuation = std::function<void(EditorState&)>;

/// Opens the level at `file`. An empty path gives a new level.
document::DocumentFile open_document_file(const std::filesystem::path& data_directory,
                                          const std::filesystem::path& file);

/// Resets the editor's state. Call it after `document_file` has been replaced.
void on_loaded(EditorState& state);

/// Opens a level, or imports a drawing or a map.
void open_file(EditorState& state, const std::filesystem::path& file);

// These functions run `continuation`, either at once or after a dialog, unless the user cancels.
void save(EditorState& state, const Continuation& continuation = {});
void save_as(EditorState& state, const std::filesystem::path& file, const Continuation& continuation);
void confirm_unsaved_changes(EditorState& state, const Continuation& continuation);

/// Saves the level, and writes the current run beside it as its solution.
void save_solution(EditorState& state);

/// Reloads the file if another program has changed it, or notes a conflict. Call it at intervals.
void poll_file(EditorState& state);

}  // namespace slosh::editor
