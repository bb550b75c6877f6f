#include "slosh/draft/edits.h"

#include "slosh/draft/wires.h"
#include "slosh/level/figure.h"
#include "slosh/level/level.h"
#include "slosh/level/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

namespace slosh {

bool has_id(const Node& list, const std::string& id) {
    return std::any_of(list.items().begin(), list.items().end(),
                       [&](const Node& item) { return item["id"].as_text() == id; });
}

namespace {

// A copy without an id is named after its position in the list, which is about to change. If anything refers
// to such a copy, this stores its current name as its id.
void pin_named_copies(Node& root) {
    std::set<std::string> named;
    for (const std::string_view list : {"bodies", "signals"})
        for_each_mention(root, list, [&](const Node& name) {
            named.insert(name.as_text().substr(0, name.as_text().find('.')));
        });
    std::map<std::string, int> counts;
    for (Node& copy : root.find("copies")->items()) {
        const std::string group = copy["group"].as_text();
        const std::string id = fmt::format("{}-{}", group, ++counts[group]);
        if (copy.is_object() && copy.find("id") == nullptr && named.contains(id))
            copy.set("id", Node::of(id));
    }
}

}  // namespace

void erase_all(Node& root, Picks picks) {
    const auto is_copy = [](const Pick& pick) { return pick.list == "copies"; };
    if (root.find("copies") != nullptr && std::any_of(picks.begin(), picks.end(), is_copy))
        pin_named_copies(root);
    std::sort(picks.begin(), picks.end(), [](const Pick& a, const Pick& b) {
        return std::pair(a.index, a.list) > std::pair(b.index, b.list);
    });
    picks.erase(std::unique(picks.begin(), picks.end()), picks.end());
    for (const Pick& pick : picks) {
        Node* const list = root.find(pick.list);
        if (list == nullptr || pick.index >= list->items().size()) continue;
        list->erase_at(pick.index);
        if (list->children.empty()) root.erase(pick.list);
    }
}

void for_each_mention(Node& root, std::string_view list, const std::function<void(Node&)>& visit) {
    const auto within = [&](Node& owner, const Node& own) {
        for (const Pick& pick : all_things(owner)) {
            for_each_name(*pick.in(owner), [&](Node& name, std::string_view named_list) {
                if (named_list == list && !has_id(own, name.as_text())) visit(name);
            });
        }
    };
    within(root, {});
    if (root.find("groups") == nullptr) return;
    for (Node& group : root.find("groups")->items()) within(group, group[list]);
}

std::optional<Pick> Pick::at_path(std::string_view path) {
    const std::size_t bracket = path.find('[');
    for (const std::string_view list : thing_lists) {
        if (bracket == std::string_view::npos || !same_name(path.substr(0, bracket), list)) continue;
        Pick pick{list};
        std::from_chars(path.data() + bracket + 1, path.data() + path.size(), pick.index);
        return pick;
    }
    return std::nullopt;
}

const Node* Pick::in(const Node& root) const {
    const std::span<const Node> items = root[list].items();
    return index < items.size() && items[index].is_object() ? &items[index] : nullptr;
}

Node* Pick::in(Node& root) const {
    return const_cast<Node*>(in(std::as_const(root)));
}

Picks all_things(const Node& root) {
    Picks picks;
    for (const std::string_view list : thing_lists) {
        const std::span<const Node> items = root[list].items();
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (items[index].is_object()) picks.push_back({list, index});
        }
    }
    return picks;
}

double spacing_of(const Node& root) {
    return std::clamp(root["spacing"].as_number().value_or(Level::usual_spacing), limits::least_spacing,
                      limits::most_spacing);
}

std::vector<std::string> names_in(const Node& root, std::string_view list) {
    std::vector<std::string> names;
    const auto note = [&](const std::string& name) {
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    };
    if (list == "liquids") {
        for (const Species& species : root.find("flood") != nullptr ? usual_inks() : usual_liquids())
            note(species.id);
    }
    for (const Node& item : root[list].items()) note(item["id"].as_text());
    for (const Thing& thing : things_in_copies(root, spacing_of(root))) {
        if (thing.list == list) note(thing.node["id"].as_text());
    }
    return names;
}

std::string free_id(const Node& root, std::string_view list, const std::string& wanted) {
    const std::size_t dash = wanted.find_last_not_of("0123456789");
    const std::string stem =
        dash != std::string::npos && wanted[dash] == '-' ? wanted.substr(0, dash) : wanted;
    std::string id = wanted;
    std::set<std::string> taken;
    for (const Node& item : root[list].items()) taken.insert(item["id"].as_text());
    for (int number = 2; taken.contains(id); ++number) id = fmt::format("{}-{}", stem, number);
    return id;
}

Pick add(Node& root, std::string_view list, Node thing) {
    if (const Node& typed = root[list]; !typed.is_list())  // The user may have left out the list's brackets.
        root.set(list, typed.is_object() ? Node::list({typed.bare()}) : Node::list());
    std::vector<Node>& things = root.find(list)->children;
    things.push_back(std::move(thing));
    return {list, things.size() - 1};
}

void remove(Node& root, Picks picks) {
    for (const Pick& gone : Picks(picks)) {
        const std::string id = gone.in(root) != nullptr ? (*gone.in(root))["id"].as_text() : "";
        if (id.empty() || (gone.list != "signals" && gone.list != "bodies")) continue;
        for (const Pick& other : all_things(root)) {
            if (gone.list == "signals") unwire(*other.in(root), id);
            for_each_name(*other.in(root), [&](const Node& name, std::string_view list) {
                if (other.list == "ropes" && list == gone.list && name.as_text() == id)
                    picks.push_back(other);
            });
        }
    }
    erase_all(root, std::move(picks));
}

void move(Node& root, const Picks& picks, const Placement& placement) {
    for (const Pick& pick : picks) {
        if (Node* const thing = pick.in(root)) place(*thing, placement, spacing_of(root));
    }
}

void change_id(Node& root, std::string_view list, Node& thing, const std::string& id) {
    const std::string old = thing["id"].as_text();
    thing.set("id", Node::of(id));
    if (has_id(root[list], old)) return;
    const auto mend = [&](Node& name) {
        const std::string typed = name.as_text();
        if (list == "copies" ? typed.starts_with(old + '.') : typed == old)
            name.assign(Node::of(id + typed.substr(old.size())));
    };
    for (const std::string_view named : {"bodies", "signals", "groups"}) {
        if (named == list || (list == "copies" && named != "groups")) for_each_mention(root, named, mend);
    }
}

void add_shape(Node& thing, const Node& other) {
    const auto shape_of = [](const Node& object) {
        Node part = Node::object();
        for (const Node& member : object.children) {
            if (is_of_shape(member.key)) part.set(member.key, member.bare());
        }
        return part;
    };
    if (!thing["shapes"].is_list()) {
        Node own = shape_of(thing);
        for (const Node& member : own.children) thing.erase(member.key);
        thing.set("shapes", Node::list({std::move(own)}));
    }
    for_each_shape(other,
                   [&](const Node& object) { thing.find("shapes")->children.push_back(shape_of(object)); });
}

Pick join(Node& root, const Picks& picks) {
    Pick first = picks.front();
    const Picks rest(picks.begin() + 1, picks.end());
    for (const Pick& pick : rest) add_shape(*first.in(root), *pick.in(root));
    remove(root, rest);
    first.index -=
        std::count_if(rest.begin(), rest.end(), [&](const Pick& pick) { return pick.index < first.index; });
    return first;
}

}  // namespace slosh
