#pragma once

#include "importer/svg/computed_style.h"

namespace slosh::importer::svg {

/// A parsed SVG file, with its style sheets and its ids.
class SvgDocument final : pugi::xml_tree_walker {
public:
    /// Throws an Error if the file is not SVG. Warnings go to the drawing.
    SvgDocument(std::string_view bytes, std::string file_name, Drawing& drawing);

    pugi::xml_node root() const { return xml_.document_element(); }
    const std::string& file_name() const { return file_name_; }
    Style own_style(pugi::xml_node element) const { return styles_.style_of(element); }

    /// Returns the style that an element inherits where it is defined.
    ComputedStyle style_around(pugi::xml_node element) const;

    /// Returns the element that `url(#id)` or `#id` names, or an empty node.
    pugi::xml_node find(std::string_view reference) const;

    /// Returns the name that the designer gave to a shape or a layer.
    std::string name_of(pugi::xml_node element) const;

    std::string location_of(pugi::xml_node element) const;
    void warn(pugi::xml_node element, std::string_view cause) const {
        drawing_.warn(location_of(element), cause);
    }

    /// Returns the colour of an element's `fill` or `stroke`. That of a gradient is the mean of its stops. It
    /// is unset if something is painted, but its colour is not known.
    std::optional<Rgba> paint_of(pugi::xml_node element, const ComputedStyle& style,
                                 const std::string& key) const;

private:
    bool for_each(pugi::xml_node& node) override;
    Rgba mean_colour_of(pugi::xml_node gradient) const;
    bool shows_bitmap(pugi::xml_node pattern) const;

    pugi::xml_document xml_;
    std::string file_name_;
    Drawing& drawing_;
    StyleSheet styles_;
    std::map<std::string, pugi::xml_node, std::less<>> ids_;
    std::vector<std::size_t> line_ends_;
};

}  // namespace slosh::importer::svg
