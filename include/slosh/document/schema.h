#pragma once

#include "slosh/level/json/node.h"

#include <filesystem>

namespace slosh::document {

std::filesystem::path level_schema_in(const std::filesystem::path& data);

/// The JSON Schema for levels, from which the editor learns every key. A "rule" is one object in the schema.
class Schema {
public:
    Schema();

    const level::Node& level() const { return root_; }

    // These methods return a null node if there is no such rule.
    const level::Node& member(const level::Node& rule, std::string_view key) const {
        return resolved(rule["properties"][key]);
    }
    const level::Node& item(const level::Node& rule, std::size_t index = 0) const;

    /// Returns the alternatives in a rule's `anyOf`, or the rule itself if it has none.
    std::vector<const level::Node*> alternatives(const level::Node& rule) const;

    /// Returns the alternative that matches the type of a value.
    const level::Node& matching_alternative(const level::Node& rule, const level::Node& value) const;

    /// Returns an initial value that fits the rule.
    level::Node initial_value(const level::Node& rule) const;

    static bool requires_key(const level::Node& rule, std::string_view key);

    /// Returns the keys that cannot be used together with this one.
    static std::vector<std::string> exclusive_keys(const level::Node& rule, std::string_view key);

private:
    const level::Node& resolved(const level::Node& rule) const;

    level::Node root_;
};

}  // namespace slosh::document
