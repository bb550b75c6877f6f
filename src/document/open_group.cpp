#include "slosh/document/open_group.h"

#include "slosh/document/edits.h"
#include "slosh/level/json/lossless_json.h"

#include <algorithm>

namespace slosh::document {
namespace {

ElementRef group_with_id(const level::Node& root, const std::string& id) {
    const std::span<const level::Node> groups = root["groups"].items();
    const auto found = std::find_if(groups.begin(), groups.end(),
                                    [&](const level::Node& group) { return group["id"].as_text() == id; });
    return {"groups", static_cast<std::size_t>(found - groups.begin())};
}

}  // namespace

bool OpenGroup::load(const level::Node& root) {
    const level::Node* const group = group_with_id(root, id_).find_in(root);
    if (group == nullptr) return false;
    contents_ = root;
    originals_.clear();
    for (const std::string_view list : level::element_lists()) {
        contents_.erase(list);
        if (!(*group)[list].is_list()) continue;
        for (level::Node& element : contents_.children.emplace_back((*group)[list]).children) {
            level::Node original = element;
            level::transform_element(list, element, placement_, spacing_of(root));
            originals_.emplace(level::write_json(element), std::move(original));
        }
    }
    return true;
}

void OpenGroup::store(level::Node& root) const {
    for (const level::Node& other : contents_["groups"].items()) {
        if (!has_id(root["groups"], other["id"].as_text())) add_element(root, "groups", other);
    }
    level::Node& group = *group_with_id(root, id_).find_in(root);
    for (const std::string_view list : level::element_lists()) {
        if (contents_[list].items().empty()) {
            if (!group[list].items().empty()) group.erase(list);
            continue;
        }
        if (!group[list].is_list()) group.set(list, level::Node::list());
        for (level::Node& element : group.find(list)->children = contents_[list].children) {
            if (const auto original = originals_.find(level::write_json(element));
                original != originals_.end()) {
                element = original->second;
            } else {
                level::transform_element(list, element, placement_.inverse(), spacing_of(root));
            }
        }
    }
}

}  // namespace slosh::document
