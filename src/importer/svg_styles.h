#pragma once

#include <pugixml.hpp>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::svg {

using Style = std::map<std::string, std::string, std::less<>>;

/// Less any prefix.
std::string_view tag_of(pugi::xml_node element);

/// A document's CSS. Selectors may have tags, classes and ids, and say what they lie within.
class Styles {
public:
    void add_sheet(std::string css);

    /// Old versions of Illustrator keep styles in entities.
    void add_entities(std::string_view doctype);

    /// From its attributes, the sheets and its `style`, without what it inherits.
    Style of(pugi::xml_node element) const;

private:
    struct Rule {
        std::vector<std::string> selector;  ///< Outermost first.
        int weight;
        std::shared_ptr<const Style> declarations;
    };

    std::vector<Rule> rules_;  ///< Weakest first.
    Style entities_;
};

}  // namespace slosh::svg
