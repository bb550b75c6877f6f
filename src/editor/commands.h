#pragma once

#include "editor/editor_state.h"
#include "editor/gui.h"

namespace slosh::editor {

/// An action that the user starts from a menu, a key or a button.
struct EditorCommand {
    std::string_view menu;
    const char* name;
    Keystroke keystroke;
    void (*run)(EditorState&);
    bool (*is_enabled)(const EditorState&) = nullptr;

    bool can_run(const EditorState& state) const { return is_enabled == nullptr || is_enabled(state); }
    std::string key_name() const;
};

std::span<const EditorCommand> editor_commands();
const EditorCommand& find_command(std::string_view name);

/// Runs the command if it is enabled. An error is shown in the status bar.
void execute(const EditorCommand& command, EditorState& state);

/// Shows the shortcuts that appear in no menu.
void show_shortcuts();

}  // namespace slosh::editor
