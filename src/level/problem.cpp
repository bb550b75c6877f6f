#include "level/json/json_document.h"
#include "slosh/level/limits.h"

namespace slosh::level {
namespace {

// Returns whether `later` only repeats or results from `earlier`. For example, an element with a mistyped key
// also lacks the correct key, and an element with an invalid shape also has no area.
bool follows_from(const Problem& later, const Problem& earlier) {
    if (later.line == earlier.line && later.cause == earlier.cause &&
        later.path.substr(later.path.rfind(' ') + 1) == earlier.path.substr(earlier.path.rfind(' ') + 1))
        return true;
    const bool within = earlier.path == later.path || earlier.path.starts_with(later.path + '.') ||
                        earlier.path.starts_with(later.path + '[');
    if (later.path.empty() || !within) return false;
    return later.error_code != ErrorCode::missing_key || earlier.error_code == ErrorCode::unknown_key;
}

}  // namespace

ParseError::ParseError(ErrorCode code, const std::string& file_name, int error_line, std::string error_path,
                       std::string_view error_cause)
    : Error(code, "{}",
            Problem{code, "", error_line, error_path, std::string(error_cause)}.describe(file_name)),
      line(error_line),
      path(std::move(error_path)),
      cause(error_cause) {}

Problem Problem::of(const Error& error) {
    const std::string_view name = error_code_names.at(static_cast<std::size_t>(error.code()));
    if (const auto* const parse_error = dynamic_cast<const ParseError*>(&error))
        return {error.code(), name, parse_error->line, parse_error->path, parse_error->cause};
    return {error.code(), name, 0, "", error.what()};
}

std::string Problem::describe(const std::string& file_name) const {
    if (line == 0) return cause;
    return fmt::format("{}:{}: {}{}{}{}", file_name, line, error_code ? "" : "warning: ", path,
                       path.empty() ? "" : ": ", cause);
}

bool add_problem(std::vector<Problem>& problems, const Error& error) {
    Problem problem = Problem::of(error);
    const auto any = [&](const auto& holds) { return std::any_of(problems.begin(), problems.end(), holds); };
    const auto is_same_limit = [&](const Problem& earlier) {
        return earlier.error_code == ErrorCode::over_limit && earlier.cause == problem.cause;
    };
    if (problems.size() == limits::problems || any(is_same_limit)) return false;
    if (!any([&](const Problem& earlier) { return follows_from(problem, earlier); }))
        problems.push_back(std::move(problem));
    return true;
}

}  // namespace slosh::level
