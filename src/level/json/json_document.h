#pragma once

#include "slosh/level/problem.h"

#include <algorithm>

namespace slosh::level {

/// A parsed JSON file.
struct JsonDocument {
    std::string file_name;
    Node root;
    std::vector<Problem>* problems = nullptr;  ///< If set, errors are collected here and reading continues.
};

JsonDocument parse_json_document(std::string_view bytes, const std::string& file_name);

// These functions extend a JSON path, such as `walls[2].rect`.
std::string path_to(const std::string& parent, std::string_view key);
std::string path_to(const std::string& parent, std::size_t index);

/// An error with a position in a file.
struct ParseError : Error {
    ParseError(ErrorCode code, const std::string& file_name, int error_line, std::string error_path,
               std::string_view error_cause);

    int line;
    std::string path;
    std::string cause;
};

/// Adds an error to the list, unless it is a duplicate or results from a listed error. Returns false if
/// reading should stop.
bool add_problem(std::vector<Problem>& problems, const Error& error);

/// Returns the errors that `work(problems)` adds or throws, sorted by line.
template <class Work>
std::vector<Problem> collect_problems(const Work& work) {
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

}  // namespace slosh::level
