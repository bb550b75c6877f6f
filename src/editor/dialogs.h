#pragma once

#include "workbench.h"

namespace slosh {

/// Shows the modal dialog that `EditorState::dialog` asks for, if any.
class Dialogs {
public:
    explicit Dialogs(Workbench& bench) : bench_(bench) {}

    void show();

private:
    using Answer = std::function<void()>;  ///< It is empty until the user chooses an action.

    void prepare();
    Answer ask();
    Answer ask_for_file();
    void list_folder();
    void go_on();

    Workbench& bench_;
    Question shown_ = Question::none;
    std::filesystem::path folder_;
    std::vector<std::string> entries_;  ///< The contents of `folder_`. Subfolders end in a slash.
    std::string name_;
    std::string trouble_;
};

}  // namespace slosh
