#include "slosh/document/schema.h"

#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"

#include <algorithm>

namespace slosh::document {
namespace {

bool contains_name(const level::Node& names, std::string_view key) {
    return std::any_of(names.items().begin(), names.items().end(),
                       [&](const level::Node& name) { return level::same_name(key, name.text); });
}

bool is_of_type(const level::Node& value, std::string_view type) {
    if (value.is_list() || value.is_object()) return type == (value.is_list() ? "array" : "object");
    return type != "array" && type != "object";
}

}  // namespace

std::filesystem::path level_schema_in(const std::filesystem::path& data) {
    return data / "assets" / "schemas" / "level.schema.json";
}

Schema::Schema(const std::filesystem::path& file)
    : root_(level::parse_json(level::read_json_bytes(file), file.string())) {}

const level::Node& Schema::resolved(const level::Node& rule) const {
    const std::string& reference = rule["$ref"].text;
    return reference.empty()
               ? rule
               : root_["definitions"][std::string_view(reference).substr(reference.rfind('/') + 1)];
}

const level::Node& Schema::item(const level::Node& rule, std::size_t index) const {
    const level::Node& items = rule["items"];
    return resolved(index < items.items().size() ? items.items()[index] : items);
}

std::vector<const level::Node*> Schema::alternatives(const level::Node& rule) const {
    std::vector<const level::Node*> all;
    for (const level::Node& alternative : rule["anyOf"].items()) all.push_back(&resolved(alternative));
    return all.empty() ? std::vector{&rule} : all;
}

const level::Node& Schema::matching_alternative(const level::Node& rule, const level::Node& value) const {
    const std::vector<const level::Node*> all = alternatives(rule);
    const auto found = std::find_if(all.begin(), all.end(), [&](const level::Node* alternative) {
        return is_of_type(value, (*alternative)["type"].text);
    });
    return found != all.end() ? **found : *all.front();
}

level::Node Schema::initial_value(const level::Node& rule) const {
    if (!rule["examples"].items().empty()) return rule["examples"].items().front().without_trivia();
    if (const level::Node* const default_value = rule.find("default")) return default_value->without_trivia();
    if (rule.find("anyOf") != nullptr) return initial_value(*alternatives(rule).front());
    return rule["type"].text == "array" ? level::Node::list({initial_value(item(rule))}) : level::Node::of(0);
}

bool Schema::requires_key(const level::Node& rule, std::string_view key) {
    return contains_name(rule["required"], key);
}

std::vector<std::string> Schema::exclusive_keys(const level::Node& rule, std::string_view key) {
    std::vector<std::string> exclusive;
    for (const level::Node& set : rule["x-rivals"].items()) {
        for (const level::Node& name :
             contains_name(set, key) ? set.items() : std::span<const level::Node>()) {
            if (!level::same_name(key, name.text)) exclusive.push_back(name.text);
        }
    }
    return exclusive;
}

}  // namespace slosh::document
