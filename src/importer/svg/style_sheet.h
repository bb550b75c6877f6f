#pragma once

#include "importer/svg/css_selector.h"

#include <map>
#include <memory>

namespace slosh::importer::svg {

using Style = std::map<std::string, std::string, std::less<>>;

/// The `transform` of CSS is kept under this name, because its syntax is stricter than the attribute's.
inline constexpr std::string_view css_transform = "css transform";

/// The CSS of a document.
class StyleSheet {
public:
    /// Returns a description of each rule that cannot be followed.
    std::vector<std::string> add_sheet(std::string_view css);

    /// Old versions of Illustrator keep styles in entities.
    void add_entities(std::string_view doctype);

    /// Returns an element's style from its attributes, the style sheets and its `style`. Inherited properties
    /// are not included.
    Style style_of(pugi::xml_node element) const;

private:
    struct Declarations {
        Style normal;
        Style important;

        void add(std::string_view text);
    };

    struct Rule {
        Selector selector;
        std::shared_ptr<const Declarations> declarations;
    };

    void add_rules(std::string_view css, int depth, std::vector<std::string>& skipped);
    void add_rule(std::string_view selectors, std::string_view block, std::vector<std::string>& skipped);

    std::vector<Rule> rules_;  ///< Sorted by increasing specificity.
    Style entities_;
};

}  // namespace slosh::importer::svg
