#include "slosh/level/json/node.h"

#include "level/json/trivia.h"
#include "slosh/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::level {

bool same_name(std::string_view written, std::string_view name) {
    const auto take_letter = [](std::string_view& word) {
        word.remove_prefix(std::min(word.find_first_not_of("_- "), word.size()));
        if (word.empty()) return -1;
        const int letter = static_cast<unsigned char>(word.front());
        word.remove_prefix(1);
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    written = trimmed(written);
    name = trimmed(name);
    for (int letter = 0; letter >= 0;) {
        letter = take_letter(written);
        if (letter != take_letter(name)) return false;
    }
    return true;
}

Node Node::numbers(std::initializer_list<double> values) {
    Node node = list();
    for (const double value : values) node.children.push_back(of(value));
    return node;
}

Node Node::object(std::initializer_list<std::pair<std::string_view, Node>> members) {
    Node node{Kind::object};
    for (const auto& [name, value] : members) node.set(name, value);
    return node;
}

std::optional<double> Node::as_number() const {
    if (kind == Kind::number) return number;
    std::string_view rest = trimmed(text);
    const std::optional<double> value = consume_number(rest);
    return rest.empty() ? value : std::nullopt;
}

std::vector<double> Node::as_numbers() const {
    std::vector<double> values;
    for (const Node& item : items()) {
        const std::optional<double> value = item.as_number();
        if (!value) return {};
        values.push_back(*value);
    }
    return values;
}

std::optional<DVec2> Node::as_point() const {
    const std::vector<double> values = as_numbers();
    return values.size() == 2 ? std::optional(DVec2(values[0], values[1])) : std::nullopt;
}

std::string Node::as_text() const {
    return kind == Kind::number ? fmt::format("{}", number) : std::string(trimmed(text));
}

bool Node::as_flag() const {
    return kind == Kind::boolean ? number != 0 : same_name(text, "true");
}

const Node* Node::find(std::string_view name) const {
    if (!is_object()) return nullptr;
    const auto found = std::find_if(children.begin(), children.end(), [&](const Node& child) {
        return child.kind != Kind::null && same_name(child.key, name);
    });
    return found == children.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view name) {
    return const_cast<Node*>(std::as_const(*this).find(name));
}

const Node& Node::operator[](std::string_view name) const {
    static const Node absent;
    const Node* const found = find(name);
    return found != nullptr ? *found : absent;
}

void Node::assign(Node value) {
    if (value.kind == Kind::number && as_number() == value.number) return;
    if (is_list() && value.is_list()) {
        while (children.size() > value.children.size()) erase_at(children.size() - 1);
        children.resize(value.children.size());
        for (std::size_t i = 0; i < children.size(); ++i) children[i].assign(std::move(value.children[i]));
        return;
    }
    kind = value.kind;
    number = value.number;
    text = std::move(value.text);
    children = std::move(value.children);
}

Node& Node::set(std::string_view name, Node value) {
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Node& child) { return same_name(child.key, name); });
    Node& member = found != children.end() ? *found : children.emplace_back(Node{.key = std::string(name)});
    member.assign(std::move(value));
    return member;
}

void Node::erase(std::string_view name) {
    for (std::size_t i = children.size(); i-- > 0;) {
        if (same_name(children[i].key, name)) erase_at(i);
    }
}

void Node::erase_at(std::size_t index) {
    preserve_leading_comments(*this, index);
    children.erase(children.begin() + static_cast<std::ptrdiff_t>(index));
}

void Node::clear_placement() {
    if (!trivia) return;
    auto moved = std::make_shared<Trivia>(*trivia);
    moved->in_place = false;
    trivia = std::move(moved);
}

Node Node::without_trivia() const {
    Node copy{kind, line, number, text};
    for (const Node& child : children) {
        copy.children.push_back(child.without_trivia());
        if (is_object()) copy.children.back().key = child.key;
    }
    return copy;
}

}  // namespace slosh::level
