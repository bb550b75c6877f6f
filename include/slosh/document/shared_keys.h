#pragma once

#include "slosh/document/edits.h"

namespace slosh::document {

/// The keys that can be edited in several elements at once. Ids, shapes and places are not among them.
class SharedKeys {
public:
    SharedKeys(const level::Node& root, ElementRefs elements);

    /// Returns whether every element may have this key.
    bool allows(std::string_view key) const;

    /// Returns each key that any of the elements has, with its value in the first that has it.
    const level::Node& values() const { return values_; }
    const std::vector<std::string>& differing_keys() const { return differing_keys_; }

    /// Makes the changes that lead from `values` to `edited` in every element, and no others.
    void apply(const level::Node& edited, level::Node& root) const;

    /// Gives every element the value that `values` has for this key.
    void make_equal(std::string_view key, level::Node& root) const;

private:
    ElementRefs elements_;
    bool all_have_width_ = true;
    level::Node values_ = level::Node::object();
    std::vector<std::string> differing_keys_;
};

}  // namespace slosh::document
