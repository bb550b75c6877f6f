#include "slosh/document/edits.h"

#include "slosh/document/wiring.h"
#include "slosh/level/level.h"
#include "slosh/level/limits.h"
#include "slosh/level/shape_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

namespace slosh::document {

ElementRef group_with_id(const level::Node& root, const std::string& id) {
    const std::span<const level::Node> groups = root["groups"].items();
    const auto found = std::find_if(groups.begin(), groups.end(),
                                    [&](const level::Node& group) { return group["id"].as_text() == id; });
    return {"groups", static_cast<std::size_t>(found - groups.begin())};
}

bool has_id(const level::Node& list, const std::string& id) {
    return std::any_of(list.items().begin(), list.items().end(),
                       [&](const level::Node& item) { return item["id"].as_text() == id; });
}

namespace {

// A copy without an id is named after its position in the list, which is about to change. If anything refers
// to such a copy, this stores its current name as its id.
void pin_named_copies(level::Node& root) {
    std::set<std::string> named;
    for (const std::string_view list : {"bodies", "signals"})
        for_each_reference_to(root, list, [&](const level::Node& name) {
            named.insert(name.as_text().substr(0, name.as_text().find('.')));
        });
    std::map<std::string, int> counts;
    for (level::Node& copy : root.find("copies")->items()) {
        const std::string group = copy["group"].as_text();
        const std::string id = fmt::format("{}-{}", group, ++counts[group]);
        if (copy.is_object() && copy.find("id") == nullptr && named.contains(id))
            copy.set("id", level::Node::of(id));
    }
}

}  // namespace

void erase_elements(level::Node& root, ElementRefs refs) {
    const auto is_copy = [](const ElementRef& ref) { return ref.list == "copies"; };
    if (root.find("copies") != nullptr && std::any_of(refs.begin(), refs.end(), is_copy))
        pin_named_copies(root);
    std::sort(refs.begin(), refs.end(), [](const ElementRef& a, const ElementRef& b) {
        return std::pair(a.index, a.list) > std::pair(b.index, b.list);
    });
    refs.erase(std::unique(refs.begin(), refs.end()), refs.end());
    for (const ElementRef& ref : refs) {
        level::Node* const list = root.find(ref.list);
        if (list == nullptr || ref.index >= list->items().size()) continue;
        list->erase_at(ref.index);
        if (list->children.empty()) root.erase(ref.list);
    }
}

void for_each_reference_to(level::Node& root, std::string_view list,
                           const std::function<void(level::Node&)>& visit) {
    const auto visit_owner = [&](level::Node& owner, const level::Node& own) {
        for (const ElementRef& ref : all_elements(owner)) {
            level::for_each_reference(ref.list, *ref.find_in(owner),
                                      [&](level::Node& name, std::string_view named_list) {
                                          if (named_list == list && !has_id(own, name.as_text())) visit(name);
                                      });
        }
    };
    visit_owner(root, {});
    if (root.find("groups") == nullptr) return;
    for (level::Node& group : root.find("groups")->items()) visit_owner(group, group[list]);
}

std::optional<ElementRef> ElementRef::from_path(std::string_view path) {
    const std::size_t bracket = path.find('[');
    for (const std::string_view list : level::element_lists()) {
        if (bracket == std::string_view::npos || !level::same_name(path.substr(0, bracket), list)) continue;
        ElementRef ref{list};
        std::from_chars(path.data() + bracket + 1, path.data() + path.size(), ref.index);
        return ref;
    }
    return std::nullopt;
}

const level::Node* ElementRef::find_in(const level::Node& root) const {
    const std::span<const level::Node> items = root[list].items();
    return index < items.size() && items[index].is_object() ? &items[index] : nullptr;
}

level::Node* ElementRef::find_in(level::Node& root) const {
    return const_cast<level::Node*>(find_in(std::as_const(root)));
}

ElementRefs all_elements(const level::Node& root) {
    ElementRefs refs;
    for (const std::string_view list : level::element_lists()) {
        const std::span<const level::Node> items = root[list].items();
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (items[index].is_object()) refs.push_back({list, index});
        }
    }
    return refs;
}

ElementRefs elements_marked(const level::Node& root, std::string_view mark) {
    ElementRefs refs = all_elements(root);
    std::erase_if(refs,
                  [&](const ElementRef& ref) { return (*ref.find_in(root))[editor_key].as_text() != mark; });
    return refs;
}

double spacing_of(const level::Node& root) {
    return std::clamp(root["spacing"].as_number().value_or(level::Level::default_spacing),
                      level::limits::min_spacing, level::limits::max_spacing);
}

std::vector<std::string> ids_in(const level::Node& root, std::string_view list) {
    std::vector<std::string> names;
    const auto add_name = [&](const std::string& name) {
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    };
    if (list == "liquids") {
        for (const level::BuiltinLiquid& row :
             root.find("flood") != nullptr ? level::builtin_inks() : level::builtin_liquids())
            add_name(std::string(row.id));
    }
    for (const level::Node& item : root[list].items()) add_name(item["id"].as_text());
    for (const level::Element& element : level::elements_in_copies(root, spacing_of(root))) {
        if (element.list == list) add_name(element.node["id"].as_text());
    }
    return names;
}

std::string unique_id(const level::Node& root, std::string_view list, const std::string& wanted) {
    const std::size_t dash = wanted.find_last_not_of("0123456789");
    const std::string stem =
        dash != std::string::npos && wanted[dash] == '-' ? wanted.substr(0, dash) : wanted;
    std::string id = wanted;
    std::set<std::string> taken;
    for (const level::Node& item : root[list].items()) taken.insert(item["id"].as_text());
    for (int number = 2; taken.contains(id); ++number) id = fmt::format("{}-{}", stem, number);
    return id;
}

void set_key(const level::KeyDef& def, level::Node& object, std::string_view key, level::Node value) {
    for (const level::Names& rivals : def.exclusive_sets) {
        if (std::find(rivals.begin(), rivals.end(), key) == rivals.end()) continue;
        for (const std::string_view rival : rivals) {
            if (rival != key) object.erase(rival);
        }
    }
    object.set(key, std::move(value));
}

ElementRef add_element(level::Node& root, std::string_view list, level::Node element) {
    if (const level::Node& current = root[list];
        !current.is_list())  // The user may have left out the list's brackets.
        root.set(list,
                 current.is_object() ? level::Node::list({current.without_trivia()}) : level::Node::list());
    std::vector<level::Node>& elements = root.find(list)->children;
    elements.push_back(std::move(element));
    return {list, elements.size() - 1};
}

void remove_elements(level::Node& root, ElementRefs refs) {
    for (const ElementRef& removed : ElementRefs(refs)) {
        const std::string id =
            removed.find_in(root) != nullptr ? (*removed.find_in(root))["id"].as_text() : "";
        if (id.empty()) continue;
        for (const ElementRef& other : all_elements(root)) {
            if (removed.list == "signals") unwire(*other.find_in(root), id);
            if (removed.list == "goals" && (*other.find_in(root))["after"].as_text() == id)
                other.find_in(root)->erase("after");
            level::for_each_reference(
                other.list, *other.find_in(root), [&](const level::Node& name, std::string_view list) {
                    if (other.list == "ropes" && list == removed.list && name.as_text() == id)
                        refs.push_back(other);
                });
        }
    }
    erase_elements(root, std::move(refs));
}

void move_elements(level::Node& root, const ElementRefs& refs, const level::Placement& placement) {
    for (const ElementRef& ref : refs) {
        if (level::Node* const element = ref.find_in(root))
            level::transform_element(ref.list, *element, placement, spacing_of(root));
    }
}

void change_id(level::Node& root, std::string_view list, level::Node& element, const std::string& id) {
    const std::string old = element["id"].as_text();
    element.set("id", level::Node::of(id));
    if (has_id(root[list], old)) return;
    const auto update_reference = [&](level::Node& name) {
        const std::string current = name.as_text();
        if (list == "copies" ? current.starts_with(old + '.') : current == old)
            name.assign(level::Node::of(id + current.substr(old.size())));
    };
    for (const std::string_view named : {"bodies", "signals", "groups"}) {
        if (named == list || (list == "copies" && named != "groups"))
            for_each_reference_to(root, named, update_reference);
    }
}

void add_shape(level::Node& element, const level::Node& other) {
    const auto shape_of = [](const level::Node& object) {
        level::Node part = level::Node::object();
        for (const level::Node& member : object.children) {
            if (level::is_shape_key(member.key)) part.set(member.key, member.without_trivia());
        }
        return part;
    };
    if (!element["shapes"].is_list()) {
        level::Node own = shape_of(element);
        for (const level::Node& member : own.children) element.erase(member.key);
        element.set("shapes", level::Node::list({std::move(own)}));
    }
    level::for_each_shape(other, [&](const level::Node& object) {
        element.find("shapes")->children.push_back(shape_of(object));
    });
}

ElementRef join_elements(level::Node& root, const ElementRefs& refs) {
    ElementRef first = refs.front();
    const ElementRefs rest(refs.begin() + 1, refs.end());
    for (const ElementRef& ref : rest) add_shape(*first.find_in(root), *ref.find_in(root));
    remove_elements(root, rest);
    first.index -= std::count_if(rest.begin(), rest.end(),
                                 [&](const ElementRef& ref) { return ref.index < first.index; });
    return first;
}

}  // namespace slosh::document
