#pragma once

#include "editor/editor_state.h"

namespace slosh::editor {

/// Shows the modal dialog that `EditorState::dialog` asks for, if any.
class Dialogs {
public:
    explicit Dialogs(EditorState& state) : state_(state) {}

    void show();

private:
    using Action = std::function<void()>;  ///< It is empty until the user chooses an action.

    void open_popup(DialogKind before);
    std::filesystem::path chosen_file() const;
    Action show_contents();
    Action show_file_browser();
    void list_folder();
    void run_continuation();

    EditorState& state_;
    DialogKind shown_ = DialogKind::none;
    std::filesystem::path folder_;
    std::vector<std::string> entries_;  ///< The contents of `folder_`. Subfolders end in a slash.
    std::string name_;
    std::string error_message_;
};

}  // namespace slosh::editor
