#include "slosh/draft/cuttings.h"

#include "slosh/level/typed.h"

#include <algorithm>

namespace slosh {
namespace {

const Node* group_named(const Node& root, const std::string& id) {
    const std::span<const Node> groups = root["groups"].items();
    const auto found = std::find_if(groups.begin(), groups.end(),
                                    [&](const Node& group) { return group["id"].as_text() == id; });
    return found == groups.end() ? nullptr : &*found;
}

void add_groups_for(const Node& owner, const Node& root, Node& cutting) {
    for (const Node& copy : owner["copies"].items()) {
        const std::string id = copy["group"].as_text();
        const Node* const group = group_named(root, id);
        if (group == nullptr || has_id(cutting["groups"], id)) continue;
        add(cutting, "groups", group->bare());
        add_groups_for(*group, root, cutting);
    }
}

// A pasted group may have the same id as a different group in this level, and is then renamed. Nested groups
// come last in the list, so the loop runs backwards.
void take_groups(Node& root, Node& cutting) {
    for (std::size_t i = cutting["groups"].items().size(); i-- > 0;) {
        Node* const group = Pick{"groups", i}.in(cutting);
        if (group == nullptr) continue;
        const std::string id = (*group)["id"].as_text();
        const Node* const own = group_named(root, id);
        if (own != nullptr && bytes_of(own->bare()) == bytes_of(group->bare())) continue;
        if (own != nullptr) change_id(cutting, "groups", *group, free_id(root, "groups", id));
        add(root, "groups", group->bare());
    }
}

Picks add_all(Node& root, std::vector<Thing> things) {
    Node taken = Node::object();
    rename(things, [&](std::string_view list, const std::string& id) {
        if (taken.find(list) == nullptr)
            taken.set(list, Node::list({root[list].items().begin(), root[list].items().end()}));
        std::string fresh = free_id(taken, list, id);
        taken.find(list)->children.push_back(Node::object({{"id", Node::of(fresh)}}));
        return fresh;
    });
    Picks picks;
    for (Thing& thing : things) {
        thing.node.key.clear();
        thing.node.forget_place();
        picks.push_back(add(root, thing.list, std::move(thing.node)));
    }
    return picks;
}

}  // namespace

Node cutting_of(const Node& root, const Picks& picks) {
    Node cutting = Node::object();
    for (const Pick& pick : picks) {
        if (const Node* const thing = pick.in(root)) add(cutting, pick.list, thing->bare());
    }
    add_groups_for(Node(cutting), root, cutting);
    return cutting;
}

Picks paste(Node& root, const Node& cutting, DVec2 shift) {
    Node loose = cutting.bare();
    take_groups(root, loose);
    std::vector<Thing> things;
    for (const Pick& pick : all_things(loose)) things.push_back({pick.list, *pick.in(loose)});
    Picks picks = add_all(root, std::move(things));
    move(root, picks, {shift});
    return picks;
}

Pick put_copy(Node& root, const std::string& group, DVec2 at) {
    return add(root, "copies",
               Node::object({{"id", Node::of(free_id(root, "copies", group))},
                             {"group", Node::of(group)},
                             {"at", Node::of(at)}}));
}

Pick make_group(Node& root, const Picks& picks, DVec2 centre) {
    const std::string id = free_id(root, "groups", "group");
    Node group = Node::object({{"id", Node::of(id)}});
    for (const Pick& pick : picks) {
        if (const Node* const thing = pick.in(root)) add(group, pick.list, *thing);
    }
    move(group, all_things(group), {-centre});
    erase_all(root, picks);
    const std::string copy = free_id(root, "copies", id);
    for (const std::string_view list : {"bodies", "signals"}) {
        for_each_mention(root, list, [&](Node& name) {
            if (has_id(group[list], name.as_text())) name.assign(Node::of(copy + '.' + name.as_text()));
        });
    }
    for (const Pick& pick : all_things(group)) pick.in(group)->forget_place();
    add(root, "groups", std::move(group));
    return put_copy(root, id, centre);
}

Picks break_up(Node& root, std::size_t copy) {
    std::vector<Thing> things = things_in_copies(root, spacing_of(root));
    std::erase_if(things, [&](const Thing& thing) {
        return Pick::at_path(thing.node.key) != Pick{"copies", copy};
    });
    if (things.empty()) return {};
    const std::string group = root["copies"].items()[copy]["group"].as_text();
    erase_all(root, {{"copies", copy}});
    bool used = false;
    for_each_mention(root, "groups", [&](const Node& name) { used = used || name.as_text() == group; });
    for (std::size_t i = 0; !used && i < root["groups"].items().size(); ++i) {
        if (root["groups"].items()[i]["id"].as_text() == group) erase_all(root, {{"groups", i}});
    }
    return add_all(root, std::move(things));
}

}  // namespace slosh
