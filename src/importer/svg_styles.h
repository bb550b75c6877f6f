#pragma once

#include <pugixml.hpp>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::importer::svg {

using Style = std::map<std::string, std::string, std::less<>>;

/// Returns an element's tag without its namespace prefix.
std::string_view tag_of(pugi::xml_node element);

/// The CSS of a document. Selectors may use tags, classes, ids and ancestors.
class StyleSheet {
public:
    void add_sheet(std::string css);

    /// Old versions of Illustrator keep styles in entities.
    void add_entities(std::string_view doctype);

    /// Returns an element's style from its attributes, the style sheets and its `style`. Inherited properties
    /// are not included.
    Style style_of(pugi::xml_node element) const;

private:
    struct Rule {
        std::vector<std::string> selector;  ///< Outermost first.
        int specificity;
        std::shared_ptr<const Style> declarations;
    };

    std::vector<Rule> rules_;  ///< Sorted by increasing specificity.
    Style entities_;
};

}  // namespace slosh::importer::svg
