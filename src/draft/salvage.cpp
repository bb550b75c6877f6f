#include "slosh/draft/salvage.h"

#include "slosh/draft/edits.h"

#include <algorithm>

namespace slosh {

Proof salvage(Node& root, const std::string& file_name, std::vector<Problem>& dropped) {
    constexpr int most_rounds = 8;
    for (const std::string_view list : thing_lists) {
        for (std::size_t i = 0; i < root[list].items().size(); ++i)
            root.find(list)->children[i].key = fmt::format("{}[{}]", list, i);
    }
    Proof proof = proofread_level(root, file_name);
    for (int round = 0; !proof.level && round < most_rounds; ++round) {
        Picks picks;
        for (const Problem& problem : proof.problems) {
            if (std::optional<Pick> pick = Pick::at_path(problem.path)) {
                const std::span<const Node> items = root[pick->list].items();
                pick->index =
                    std::find_if(items.begin(), items.end(),
                                 [&](const Node& item) { return problem.path.starts_with(item.key); }) -
                    items.begin();
                picks.push_back(*pick);
            } else if (!same_name(problem.path, "size")) {
                root.erase(problem.path.substr(0, problem.path.find_first_of(".[")));
            }
        }
        dropped.insert(dropped.end(), proof.problems.begin(), proof.problems.end());
        remove(root, std::move(picks));
        if (root.find("name") == nullptr) root.set("name", Node::of("Untitled"));
        if (root.find("format") == nullptr) root.set("format", Node::of(1));
        proof = proofread_level(root, file_name);
    }
    return proof;
}

}  // namespace slosh
