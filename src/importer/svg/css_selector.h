#pragma once

#include "importer/xml.h"

#include <functional>
#include <optional>
#include <vector>

namespace slosh::importer::svg {

/// A CSS selector, such as `#walls > path.thin:not(:first-child)`.
class Selector {
public:
    /// Returns nothing for one that is malformed, or that uses something unknown.
    static std::optional<Selector> parse(std::string_view text, int depth = 0);

    bool matches(pugi::xml_node element) const;
    int specificity() const { return specificity_; }

private:
    using Test = std::function<bool(pugi::xml_node)>;

    struct Compound {
        char combinator;  ///< How it is related to the one before.
        std::vector<Test> tests{};
    };

    Test consume_test(std::string_view& text, int depth);
    Test consume_pseudo_class(std::string_view& text, int depth);

    std::vector<Compound> compounds_;
    int specificity_ = 0;
};

}  // namespace slosh::importer::svg
