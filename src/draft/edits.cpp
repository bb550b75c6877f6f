#include "slosh/draft/edits.h"

#include "slosh/core/text.h"
#include "slosh/level/figure.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <charconv>

namespace slosh {
namespace {

bool has_id(const Node& list, const std::string& id) {
    return std::any_of(list.items().begin(), list.items().end(),
                       [&](const Node& item) { return item["id"].as_text() == id; });
}

Node& list_in(Node& owner, std::string_view list) {
    Node* const found = owner.find(list);
    return found != nullptr && found->is_list() ? *found : owner.set(list, Node::list());
}

void erase_all(Node& root, Picks picks) {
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

// Calls `visit(name)` for each mention of an id in a list. Within a group, an id of its own comes first.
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

void unwire(Node& thing, const std::string& signal) {
    for (const std::string_view key : {"when", "reset"}) {
        if (thing[key].as_text() == signal) thing.erase(key);
    }
    for (const std::string_view key : {"and", "or"}) {
        for (std::size_t i = thing[key].items().size(); i-- > 0;) {
            if (thing[key].items()[i].as_text() == signal) thing.find(key)->erase_at(i);
        }
    }
}

void add_groups_for(const Node& owner, const Node& root, Node& cutting) {
    for (const Node& copy : owner["copies"].items()) {
        for (const Node& group : root["groups"].items()) {
            const std::string id = group["id"].as_text();
            if (id != copy["group"].as_text() || has_id(cutting["groups"], id)) continue;
            list_in(cutting, "groups").children.push_back(group.bare());
            add_groups_for(group, root, cutting);
        }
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
    for (const Thing& thing : things) picks.push_back(add(root, thing.list, thing.node.bare()));
    return picks;
}

// Gives a body something for a signal to work.
void motorise(Node& body) {
    Node* const joint = body.find(body.find("hinge") != nullptr ? "hinge" : "rail");
    if (joint != nullptr && joint->is_object() && joint->find("motor") == nullptr)
        joint->set("motor", Node::object({{"speed", Node::of(body.find("hinge") != nullptr ? 90 : 1)}}));
    if (joint == nullptr && body.find("spin") == nullptr && body.find("slide") == nullptr)
        body.set("slide", Node::object({{"by", Node::numbers({0, 1})}, {"seconds", Node::of(1)}}));
}

bool feed(Node& signal, const std::string& id) {
    for (const std::string_view key : {"and", "or"}) {
        Node* const inputs = signal.find(key);
        if (inputs == nullptr) continue;
        if (!inputs->is_list()) inputs->assign(Node::list({inputs->bare()}));
        const std::size_t before = inputs->children.size();
        unwire(signal, id);
        if (inputs->children.size() == before) inputs->children.push_back(Node::of(id));
        return true;
    }
    if (signal["reset"].as_text() == id) {
        signal.erase("reset");
        return true;
    }
    for (const std::string_view key : {"not", "delay", "latch"}) {
        if (signal.find(key) == nullptr) continue;
        const std::string input = signal[key].as_text();
        signal.set(key == "latch" && !input.empty() && input != id ? "reset" : key,
                   Node::of(input == id ? "" : id));
        return true;
    }
    return false;
}

}  // namespace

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
    for (int number = 2; has_id(root[list], id); ++number) id = fmt::format("{}-{}", stem, number);
    return id;
}

Pick add(Node& root, std::string_view list, Node thing) {
    std::vector<Node>& things = list_in(root, list).children;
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

Node cutting_of(const Node& root, const Picks& picks) {
    Node cutting = Node::object();
    for (const Pick& pick : picks) {
        if (const Node* const thing = pick.in(root)) add(cutting, pick.list, thing->bare());
    }
    add_groups_for(Node(cutting), root, cutting);
    return cutting;
}

Picks paste(Node& root, const Node& cutting, DVec2 shift) {
    for (const Node& group : cutting["groups"].items()) {
        if (!has_id(root["groups"], group["id"].as_text())) add(root, "groups", group.bare());
    }
    std::vector<Thing> things;
    for (const Pick& pick : all_things(cutting)) things.push_back({pick.list, *pick.in(cutting)});
    Picks picks = add_all(root, std::move(things));
    move(root, picks, {shift});
    return picks;
}

Pick make_group(Node& root, const Picks& picks, DVec2 centre) {
    const std::string id = free_id(root, "groups", "group");
    const std::string copy = free_id(root, "copies", id);
    Node group = Node::object({{"id", Node::of(id)}});
    for (const Pick& pick : picks) {
        if (const Node* const thing = pick.in(root)) add(group, pick.list, *thing);
    }
    move(group, all_things(group), {-centre});
    erase_all(root, picks);
    for (const std::string_view list : {"bodies", "signals"}) {
        for_each_mention(root, list, [&](Node& name) {
            if (has_id(group[list], name.as_text())) name.assign(Node::of(copy + '.' + name.as_text()));
        });
    }
    for (const Pick& pick : all_things(group)) pick.in(group)->forget_place();
    add(root, "groups", std::move(group));
    return add(root, "copies",
               Node::object({{"id", Node::of(copy)}, {"group", Node::of(id)}, {"at", Node::of(centre)}}));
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

Pick join(Node& root, const Picks& picks) {
    Node shapes = Node::list();
    for (const Pick& pick : picks) {
        for_each_shape(*pick.in(root), [&](const Node& object) {
            Node& part = shapes.children.emplace_back(Node::object());
            for (const Node& member : object.children) {
                if (is_of_shape(member.key)) part.set(member.key, member.bare());
            }
        });
    }
    Pick first = picks.front();
    Node& thing = *first.in(root);
    for (std::size_t i = thing.children.size(); i-- > 0;) {
        if (is_of_shape(thing.children[i].key)) thing.erase_at(i);
    }
    thing.set("shapes", std::move(shapes));
    remove(root, {picks.begin() + 1, picks.end()});
    first.index -=
        std::count_if(picks.begin(), picks.end(), [&](const Pick& pick) { return pick.index < first.index; });
    return first;
}

bool wire(Node& root, Pick from, Pick to) {
    constexpr std::array<std::string_view, 10> machines{
        "bodies", "taps", "fans", "jets", "magnets", "heaters", "coolers", "freezers", "warmers", "painters"};
    if (from.in(root) == nullptr || to.in(root) == nullptr || from == to) return false;
    const std::string id = (*from.in(root))["id"].as_text();
    Node& target = *to.in(root);
    if (from.list == "bodies" && target.find("turned") != nullptr) {
        target.set("turned", Node::of(id));
        return true;
    }
    if (from.list != "signals") return to.list == "signals" && wire(root, to, from);
    if (to.list == "signals") return feed(target, id);
    if (std::find(machines.begin(), machines.end(), to.list) == machines.end()) return false;
    if (target["when"].as_text() == id) {
        target.erase("when");
    } else {
        if (to.list == "bodies") motorise(target);
        target.set("when", Node::of(id));
    }
    return true;
}

Proof salvage(Node& root, const std::string& file_name, std::vector<Problem>& dropped) {
    constexpr int most_rounds = 8;
    Proof proof = proofread_level(root, file_name);
    for (int round = 0; !proof.level && round < most_rounds; ++round) {
        Picks picks;
        for (const Problem& problem : proof.problems) {
            if (const std::optional<Pick> pick = Pick::at_path(problem.path)) {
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
