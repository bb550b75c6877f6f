#include "slosh/document/drop_invalid.h"

#include "slosh/document/edits.h"

#include <algorithm>

namespace slosh::document {

level::ValidationResult drop_invalid(level::Node& root, const std::string& file_name,
                                     std::vector<level::Problem>& dropped) {
    constexpr int max_rounds = 8;
    for (const std::string_view list : level::element_lists()) {
        for (std::size_t i = 0; i < root[list].items().size(); ++i)
            root.find(list)->children[i].key = fmt::format("{}[{}]", list, i);
    }
    level::ValidationResult result = level::validate(root, file_name);
    for (int round = 0; !result.level && round < max_rounds; ++round) {
        ElementRefs refs;
        for (const level::Problem& problem : result.problems) {
            if (std::optional<ElementRef> ref = ElementRef::from_path(problem.path)) {
                const std::span<const level::Node> items = root[ref->list].items();
                ref->index = std::find_if(items.begin(), items.end(),
                                          [&](const level::Node& item) {
                                              return problem.path.starts_with(item.key);
                                          }) -
                             items.begin();
                refs.push_back(*ref);
            } else if (!level::same_name(problem.path, "size")) {
                root.erase(problem.path.substr(0, problem.path.find_first_of(".[")));
            }
        }
        dropped.insert(dropped.end(), result.problems.begin(), result.problems.end());
        remove_elements(root, std::move(refs));
        if (root.find("name") == nullptr) root.set("name", level::Node::of("Untitled"));
        if (root.find("format") == nullptr) root.set("format", level::Node::of(1));
        result = level::validate(root, file_name);
    }
    return result;
}

}  // namespace slosh::document
