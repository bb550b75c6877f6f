#include "slosh/document/open_group.h"

#include "slosh/document/edits.h"
#include "slosh/level/json/lossless_json.h"

#include <fmt/format.h>

#include <set>

namespace slosh::document {
namespace {

// The level's own elements call a thing in a copy "COPY.THING".
void follow_renames(level::Node& root, const std::string& group, std::string_view list,
                    std::span<const level::Node> before, std::span<const level::Node> after) {
    std::set<std::string> copies;
    int count = 0;
    for (const level::Node& copy : root["copies"].items()) {
        if (copy["group"].as_text() != group) continue;
        ++count;
        copies.insert(copy.find("id") != nullptr ? copy["id"].as_text() : fmt::format("{}-{}", group, count));
    }
    for (std::size_t i = 0; before.size() == after.size() && i < before.size(); ++i) {
        const std::string old_id = before[i]["id"].as_text();
        const std::string new_id = after[i]["id"].as_text();
        if (old_id == new_id) continue;
        for_each_reference_to(root, list, [&](level::Node& name) {
            for (const std::string& copy : copies) {
                if (name.as_text() == fmt::format("{}.{}", copy, old_id))
                    name.assign(level::Node::of(fmt::format("{}.{}", copy, new_id)));
            }
        });
    }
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
        follow_renames(root, id_, list, group[list].items(), contents_[list].items());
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
