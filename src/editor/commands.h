#pragma once

#include "editor/editor_state.h"
#include "editor/gui.h"

namespace slosh::editor {

/// An action that the user starts from a menu, a key or a button.
struct EditorCommand {
    std::string_view menu;  ///< It is empty if the command appears in no menu.
    const char* name;
    Keystroke keystroke;
    void (*run)(EditorState&);
    bool (*is_enabled)(const EditorState&) = nullptr;

    bool can_run(const EditorState& state) const { return is_enabled == nullptr || is_enabled(state); }
    std::string key_name() const;
};

std::span<const EditorCommand> editor_commands();

// The panels and the input handling refer to these commands directly.
extern const EditorCommand quit_command;
extern const EditorCommand undo_command;
extern const EditorCommand play_command;
extern const EditorCommand play_from_command;
extern const EditorCommand edit_group_command;
extern const EditorCommand solve_command;
extern const EditorCommand audit_command;
extern const EditorCommand watch_command;
extern const EditorCommand keep_command;

struct ToolCommand {
    Tool tool;
    EditorCommand command;
};

std::span<const ToolCommand> tool_commands();

/// Runs the command if it is enabled. An error is shown in the status bar.
void execute(const EditorCommand& command, EditorState& state);

/// Shows the shortcuts that appear in no menu.
void show_shortcuts();

}  // namespace slosh::editor
