#include "slosh/document/drop_invalid.h"
#include "slosh/document/edits.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/qa/lint/level_linter.h"

namespace slosh::qa {

LevelReview::LevelReview(const level::Node& root, const std::string& file_name, bool with_warnings) {
    level::ValidationResult validation = level::validate(root, file_name);
    valid = validation.level.has_value();
    problems = validation.problems;
    bool nothing_dropped = true;
    if (!valid && root.is_object()) {
        level::Node valid_part = root;
        std::vector<level::Problem> dropped;
        validation = document::drop_invalid(valid_part, file_name, dropped);
        nothing_dropped = document::all_elements(valid_part).size() == document::all_elements(root).size() &&
                          valid_part["groups"].children.size() == root["groups"].children.size();
        with_warnings =
            with_warnings && (valid_part.find("spacing") == nullptr) == (root.find("spacing") == nullptr);
    }
    if (!validation.level) return;
    start.emplace(std::move(*validation.level));
    if (!with_warnings) return;
    for (level::Problem& warning : lint_level(validation.root, *start)) {
        // These warnings may be caused only by the invalid elements that were dropped.
        const bool doubtful = warning.code.starts_with("unused") || warning.code == "cut_off_goal" ||
                              warning.code == "too_little_liquid";
        if (nothing_dropped || !doubtful) problems.push_back(std::move(warning));
    }
}

LevelReview::LevelReview(std::string_view bytes, const std::string& file_name)
    : LevelReview(level::parse_json(bytes, file_name), file_name) {}

}  // namespace slosh::qa
