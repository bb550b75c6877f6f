#include "slosh/draft/schema.h"

#include "slosh/core/files.h"
#include "slosh/level/limits.h"
#include "slosh/level/typed.h"

#include <algorithm>

namespace slosh {
namespace {

bool lists(const Node& names, std::string_view key) {
    return std::any_of(names.items().begin(), names.items().end(),
                       [&](const Node& name) { return same_name(key, name.text); });
}

bool is_of_type(const Node& value, std::string_view type) {
    if (value.is_list() || value.is_object()) return type == (value.is_list() ? "array" : "object");
    return type != "array" && type != "object";
}

}  // namespace

std::filesystem::path level_schema_in(const std::filesystem::path& data) {
    return data / "assets" / "schemas" / "level.schema.json";
}

Schema::Schema(const std::filesystem::path& file)
    : root_(read_plainly(read_file(file, limits::file_bytes), file.string())) {}

const Node& Schema::resolved(const Node& rule) const {
    const std::string& reference = rule["$ref"].text;
    return reference.empty()
               ? rule
               : root_["definitions"][std::string_view(reference).substr(reference.rfind('/') + 1)];
}

const Node& Schema::item(const Node& rule, std::size_t index) const {
    const Node& items = rule["items"];
    return resolved(index < items.items().size() ? items.items()[index] : items);
}

std::vector<const Node*> Schema::forms(const Node& rule) const {
    std::vector<const Node*> all;
    for (const Node& form : rule["anyOf"].items()) all.push_back(&resolved(form));
    return all.empty() ? std::vector{&rule} : all;
}

const Node& Schema::form_of(const Node& rule, const Node& value) const {
    const std::vector<const Node*> all = forms(rule);
    const auto found = std::find_if(
        all.begin(), all.end(), [&](const Node* form) { return is_of_type(value, (*form)["type"].text); });
    return found != all.end() ? **found : *all.front();
}

Node Schema::sample(const Node& rule) const {
    if (!rule["examples"].items().empty()) return rule["examples"].items().front().bare();
    if (const Node* const usual = rule.find("default")) return usual->bare();
    if (rule.find("anyOf") != nullptr) return sample(*forms(rule).front());
    return rule["type"].text == "array" ? Node::list({sample(item(rule))}) : Node::of(0);
}

bool Schema::requires_key(const Node& rule, std::string_view key) {
    return lists(rule["required"], key);
}

std::vector<std::string> Schema::rivals_of(const Node& rule, std::string_view key) {
    std::vector<std::string> rivals;
    for (const Node& set : rule["x-rivals"].items()) {
        for (const Node& name : lists(set, key) ? set.items() : std::span<const Node>()) {
            if (!same_name(key, name.text)) rivals.push_back(name.text);
        }
    }
    return rivals;
}

}  // namespace slosh
