#pragma once

#include "importer/svg/style_sheet.h"
#include "importer/svg/svg_values.h"

namespace slosh::importer::svg {

/// The style of an element, with what it inherits, and with its variables filled in.
class ComputedStyle {
public:
    DVec2 viewport{100};  ///< Percentages are relative to this.

    /// Becomes the style of a child that has these properties of its own. Returns a sentence about each of
    /// them that may change its shape, but cannot be followed.
    std::vector<std::string> enter(const Style& own);

    std::string_view operator[](std::string_view key) const;

    /// Returns a value in lower case.
    std::string word(std::string_view key) const;

    double length(std::string_view key, double whole, double fallback = 0) const;
    DVec2 pair(std::string_view x, std::string_view y, DVec2 fallback = DVec2(0)) const;
    double diagonal_length(std::string_view key, double fallback = 0) const;

    /// Returns the opacity of the element, multiplied by those of its ancestors.
    double opacity() const { return opacity_; }
    double font_size() const { return font_size_; }

private:
    std::optional<std::string> with_variables(std::string_view value, int& budget) const;
    void inherit_variables(const Style& own);

    Style values_;
    std::shared_ptr<const Style> variables_ = std::make_shared<Style>();
    double opacity_ = 1;
    double font_size_ = 16;
};

}  // namespace slosh::importer::svg
