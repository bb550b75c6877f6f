#include "slosh/draft/wires.h"

#include <algorithm>

namespace slosh {
namespace {

// Gives a body a motor or a slide if it has nothing that a signal could switch.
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

}  // namespace slosh
