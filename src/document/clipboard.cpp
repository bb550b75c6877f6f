#include "slosh/document/clipboard.h"

#include "slosh/level/json/lossless_json.h"

namespace slosh::document {
namespace {

void add_groups_for(const level::Node& owner, const level::Node& root, level::Node& clipboard) {
    for (const level::Node& copy : owner["copies"].items()) {
        const std::string id = copy["group"].as_text();
        const level::Node* const group = group_with_id(root, id).find_in(root);
        if (group == nullptr || has_id(clipboard["groups"], id)) continue;
        add_element(clipboard, "groups", group->without_trivia());
        add_groups_for(*group, root, clipboard);
    }
}

// A pasted group may have the same id as a different group in this level, and is then renamed. Nested groups
// come last in the list, so the loop runs backwards.
void import_groups(level::Node& root, level::Node& clipboard) {
    for (std::size_t i = clipboard["groups"].items().size(); i-- > 0;) {
        level::Node* const group = ElementRef{"groups", i}.find_in(clipboard);
        if (group == nullptr) continue;
        const std::string id = (*group)["id"].as_text();
        const level::Node* const existing = group_with_id(root, id).find_in(root);
        if (existing != nullptr &&
            level::write_json(existing->without_trivia()) == level::write_json(group->without_trivia()))
            continue;
        if (existing != nullptr) change_id(clipboard, "groups", *group, unique_id(root, "groups", id));
        add_element(root, "groups", group->without_trivia());
    }
}

ElementRefs add_with_unique_ids(level::Node& root, std::vector<level::Element> elements) {
    level::Node taken = level::Node::object();
    level::rename_ids(elements, [&](std::string_view list, const std::string& id) {
        if (taken.find(list) == nullptr)
            taken.set(list, level::Node::list({root[list].items().begin(), root[list].items().end()}));
        std::string new_id = unique_id(taken, list, id);
        taken.find(list)->children.push_back(level::Node::object({{"id", level::Node::of(new_id)}}));
        return new_id;
    });
    ElementRefs refs;
    for (level::Element& element : elements) {
        element.node.key.clear();
        element.node.clear_placement();
        refs.push_back(add_element(root, element.list, std::move(element.node)));
    }
    return refs;
}

}  // namespace

level::Node copy_to_clipboard(const level::Node& root, const ElementRefs& refs) {
    level::Node clipboard = level::Node::object();
    for (const ElementRef& ref : refs) {
        if (const level::Node* const element = ref.find_in(root))
            add_element(clipboard, ref.list, element->without_trivia());
    }
    add_groups_for(level::Node(clipboard), root, clipboard);
    return clipboard;
}

ElementRefs paste(level::Node& root, const level::Node& clipboard, DVec2 offset) {
    level::Node pasted = clipboard.without_trivia();
    import_groups(root, pasted);
    std::vector<level::Element> elements;
    for (const ElementRef& ref : all_elements(pasted)) elements.push_back({ref.list, *ref.find_in(pasted)});
    ElementRefs refs = add_with_unique_ids(root, std::move(elements));
    move_elements(root, refs, {offset});
    return refs;
}

ElementRef add_copy(level::Node& root, const std::string& group, DVec2 at) {
    return add_element(root, "copies",
                       level::Node::object({{"id", level::Node::of(unique_id(root, "copies", group))},
                                            {"group", level::Node::of(group)},
                                            {"at", level::Node::of(at)}}));
}

ElementRef make_group(level::Node& root, const ElementRefs& refs, DVec2 centre) {
    const std::string id = unique_id(root, "groups", "group");
    level::Node group = level::Node::object({{"id", level::Node::of(id)}});
    for (const ElementRef& ref : refs) {
        if (const level::Node* const element = ref.find_in(root)) add_element(group, ref.list, *element);
    }
    move_elements(group, all_elements(group), {-centre});
    erase_elements(root, refs);
    const std::string copy = unique_id(root, "copies", id);
    for (const std::string_view list : {"bodies", "signals"}) {
        for_each_reference_to(root, list, [&](level::Node& name) {
            if (has_id(group[list], name.as_text()))
                name.assign(level::Node::of(copy + '.' + name.as_text()));
        });
    }
    for (const ElementRef& ref : all_elements(group)) ref.find_in(group)->clear_placement();
    add_element(root, "groups", std::move(group));
    return add_copy(root, id, centre);
}

ElementRefs ungroup(level::Node& root, std::size_t copy) {
    std::vector<level::Element> elements = level::elements_in_copies(root, spacing_of(root));
    std::erase_if(elements, [&](const level::Element& element) {
        return ElementRef::from_path(element.node.key) != ElementRef{"copies", copy};
    });
    if (elements.empty()) return {};
    const std::string group = root["copies"].items()[copy]["group"].as_text();
    erase_elements(root, {{"copies", copy}});
    bool used = false;
    for_each_reference_to(root, "groups",
                          [&](const level::Node& name) { used = used || name.as_text() == group; });
    for (std::size_t i = 0; !used && i < root["groups"].items().size(); ++i) {
        if (root["groups"].items()[i]["id"].as_text() == group) erase_elements(root, {{"groups", i}});
    }
    return add_with_unique_ids(root, std::move(elements));
}

}  // namespace slosh::document
