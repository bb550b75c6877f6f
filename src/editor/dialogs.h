#pragma once

#include "workbench.h"

namespace slosh {

/// Asks the bench's question, if it has one.
class Dialogs {
public:
    explicit Dialogs(Workbench& bench) : bench_(bench) {}

    void show();

private:
    using Answer = std::function<void()>;  ///< Empty while there is none.

    void prepare();
    Answer ask();
    Answer ask_for_file();
    void list_folder();
    void go_on();

    Workbench& bench_;
    Question shown_ = Question::none;
    std::filesystem::path folder_;
    std::vector<std::string> entries_;  ///< Of the folder. Those that are folders end in a slash.
    std::string name_;
    std::string trouble_;
};

}  // namespace slosh
