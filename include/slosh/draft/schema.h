#pragma once

#include "slosh/level/node.h"

#include <filesystem>

namespace slosh {

std::filesystem::path level_schema_in(const std::filesystem::path& data);

/// The JSON Schema for levels, from which the editor learns every key. A "rule" is one object in the schema.
class Schema {
public:
    explicit Schema(const std::filesystem::path& file);

    const Node& level() const { return root_; }

    // These methods return a null node if there is no such rule.
    const Node& member(const Node& rule, std::string_view key) const {
        return resolved(rule["properties"][key]);
    }
    const Node& item(const Node& rule, std::size_t index = 0) const;

    /// Returns the alternatives in a rule's `anyOf`, or the rule itself if it has none.
    std::vector<const Node*> forms(const Node& rule) const;

    /// Returns the alternative that matches the type of a value.
    const Node& form_of(const Node& rule, const Node& value) const;

    /// Returns an initial value that fits the rule.
    Node sample(const Node& rule) const;

    static bool requires_key(const Node& rule, std::string_view key);

    /// Returns the keys that cannot be used together with this one.
    static std::vector<std::string> rivals_of(const Node& rule, std::string_view key);

private:
    const Node& resolved(const Node& rule) const;

    Node root_;
};

}  // namespace slosh
