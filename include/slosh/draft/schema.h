#pragma once

#include "slosh/level/node.h"

#include <filesystem>

namespace slosh {

std::filesystem::path level_schema_in(const std::filesystem::path& data);

/// The level's JSON Schema, from which the editor knows every key. A rule is one of its objects.
class Schema {
public:
    explicit Schema(const std::filesystem::path& file);

    const Node& level() const { return root_; }

    // These give a null node where there is none.
    const Node& member(const Node& rule, std::string_view key) const {
        return resolved(rule["properties"][key]);
    }
    const Node& item(const Node& rule, std::size_t index = 0) const;

    /// The ways in which a value may be written: the rule itself, unless it has `anyOf`.
    std::vector<const Node*> forms(const Node& rule) const;

    /// The one of those that a value is in.
    const Node& form_of(const Node& rule, const Node& value) const;

    /// A value to start from.
    Node sample(const Node& rule) const;

    static bool requires_key(const Node& rule, std::string_view key);

    /// The keys that may not stand beside this one.
    static std::vector<std::string> rivals_of(const Node& rule, std::string_view key);

private:
    const Node& resolved(const Node& rule) const;

    Node root_;
};

}  // namespace slosh
