#pragma once

#include "slosh/level/problem.h"

#include <algorithm>

namespace slosh {

struct Document {
    std::string file_name;
    Node root;
    std::vector<Problem>* problems = nullptr;  ///< With these, reading goes on after a fault.
};

Document parse_document(std::string_view bytes, const std::string& file_name);

// A path is written as in `walls[2].rect`.
std::string path_to(const std::string& parent, std::string_view key);
std::string path_to(const std::string& parent, std::size_t index);

/// An error at a place in a file.
struct Refusal : Error {
    Refusal(Fault fault, const std::string& file_name, int its_line, std::string its_path,
            std::string_view its_cause);

    int line;
    std::string path;
    std::string cause;
};

/// Unless it is there already, or follows from one that is. Returns false if there is no use in reading on.
bool add_problem(std::vector<Problem>& problems, const Error& error);

/// Returns the faults that `work(problems)` adds or throws, in the order of their lines.
template <class Work>
std::vector<Problem> problems_in(const Work& work) {
    std::vector<Problem> problems;
    try {
        work(problems);
    } catch (const Error& error) {
        add_problem(problems, error);
    }
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.line < b.line; });
    return problems;
}

}  // namespace slosh
