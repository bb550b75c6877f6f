#include "slosh/document/wiring.h"

#include <algorithm>

namespace slosh::document {
namespace {

// Gives a body a motor or a slide if it has nothing that a signal could switch.
void ensure_drive(level::Node& body) {
    level::Node* const joint = body.find(body.find("hinge") != nullptr ? "hinge" : "rail");
    if (joint != nullptr && joint->is_object() && joint->find("motor") == nullptr)
        joint->set("motor",
                   level::Node::object({{"speed", level::Node::of(body.find("hinge") != nullptr ? 90 : 1)}}));
    if (joint == nullptr && body.find("spin") == nullptr && body.find("slide") == nullptr)
        body.set("slide", level::Node::object(
                              {{"by", level::Node::numbers({0, 1})}, {"seconds", level::Node::of(1)}}));
}

bool toggle_input(level::Node& signal, const std::string& id) {
    for (const std::string_view key : {"and", "or"}) {
        level::Node* const inputs = signal.find(key);
        if (inputs == nullptr) continue;
        if (!inputs->is_list()) inputs->assign(level::Node::list({inputs->without_trivia()}));
        const std::size_t before = inputs->children.size();
        unwire(signal, id);
        if (inputs->children.size() == before) inputs->children.push_back(level::Node::of(id));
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
                   level::Node::of(input == id ? "" : id));
        return true;
    }
    return false;
}

}  // namespace

void unwire(level::Node& element, const std::string& signal) {
    for (const std::string_view key : {"when", "reset"}) {
        if (element[key].as_text() == signal) element.erase(key);
    }
    for (const std::string_view key : {"and", "or"}) {
        for (std::size_t i = element[key].items().size(); i-- > 0;) {
            if (element[key].items()[i].as_text() == signal) element.find(key)->erase_at(i);
        }
    }
}

bool toggle_wire(level::Node& root, ElementRef from, ElementRef to) {
    if (from.find_in(root) == nullptr || to.find_in(root) == nullptr || from == to) return false;
    const std::string id = (*from.find_in(root))["id"].as_text();
    level::Node& target = *to.find_in(root);
    if (from.list == "bodies" && target.find("turned") != nullptr) {
        target.set("turned", level::Node::of(id));
        return true;
    }
    if (from.list == "goals" && to.list == "signals" && target.find("goal") != nullptr) {
        target.set("goal", level::Node::of(id));
        return true;
    }
    if (from.list == "goals" && to.list == "goals") {
        if (target["after"].as_text() == id) {
            target.erase("after");
        } else {
            target.set("after", level::Node::of(id));
        }
        return true;
    }
    if (from.list != "signals") return to.list == "signals" && toggle_wire(root, to, from);
    if (to.list == "signals") return toggle_input(target, id);
    if (level::element_def(to.list).item().find("when") == nullptr) return false;
    if (target["when"].as_text() == id) {
        target.erase("when");
    } else {
        if (to.list == "bodies") ensure_drive(target);
        target.set("when", level::Node::of(id));
    }
    return true;
}

}  // namespace slosh::document
