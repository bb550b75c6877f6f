#include "slosh/draft/edits.h"
#include "slosh/draft/salvage.h"
#include "slosh/level/typed.h"
#include "slosh/qa/advice.h"

namespace slosh {

Review::Review(const Node& root, const std::string& file_name, bool warns) {
    Proof proof = proofread_level(root, file_name);
    sound = proof.level.has_value();
    problems = proof.problems;
    bool whole = true;
    if (!sound && root.is_object()) {
        Node rest = root;
        std::vector<Problem> dropped;
        proof = salvage(rest, file_name, dropped);
        whole = all_things(rest).size() == all_things(root).size() &&
                rest["groups"].children.size() == root["groups"].children.size();
        warns = warns && (rest.find("spacing") == nullptr) == (root.find("spacing") == nullptr);
    }
    if (!proof.level) return;
    start.emplace(std::move(*proof.level));
    if (!warns) return;
    for (Problem& warning : warnings_for(proof.root, *start)) {
        // These warnings may be caused only by the invalid elements that were dropped.
        const bool doubtful = warning.code.starts_with("unused") || warning.code == "cut_off_goal" ||
                              warning.code == "too_little_liquid";
        if (whole || !doubtful) problems.push_back(std::move(warning));
    }
}

Review::Review(std::string_view bytes, const std::string& file_name)
    : Review(read_plainly(bytes, file_name), file_name) {}

}  // namespace slosh
