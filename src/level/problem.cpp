#include "document.h"
#include "slosh/level/limits.h"

namespace slosh {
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
    return later.fault != Fault::missing_key || earlier.fault == Fault::unknown_key;
}

}  // namespace

Refusal::Refusal(Fault fault, const std::string& file_name, int its_line, std::string its_path,
                 std::string_view its_cause)
    : Error(fault, "{}", Problem{fault, "", its_line, its_path, std::string(its_cause)}.describe(file_name)),
      line(its_line),
      path(std::move(its_path)),
      cause(its_cause) {}

Problem Problem::of(const Error& error) {
    const std::string_view name = fault_names.at(static_cast<std::size_t>(error.fault()));
    if (const auto* const refusal = dynamic_cast<const Refusal*>(&error))
        return {error.fault(), name, refusal->line, refusal->path, refusal->cause};
    return {error.fault(), name, 0, "", error.what()};
}

std::string Problem::describe(const std::string& file_name) const {
    if (line == 0) return cause;
    return fmt::format("{}:{}: {}{}{}{}", file_name, line, fault ? "" : "warning: ", path,
                       path.empty() ? "" : ": ", cause);
}

bool add_problem(std::vector<Problem>& problems, const Error& error) {
    Problem problem = Problem::of(error);
    const auto any = [&](const auto& holds) { return std::any_of(problems.begin(), problems.end(), holds); };
    const auto is_same_limit = [&](const Problem& earlier) {
        return earlier.fault == Fault::over_limit && earlier.cause == problem.cause;
    };
    if (problems.size() == limits::problems || any(is_same_limit)) return false;
    if (!any([&](const Problem& earlier) { return follows_from(problem, earlier); }))
        problems.push_back(std::move(problem));
    return true;
}

}  // namespace slosh
