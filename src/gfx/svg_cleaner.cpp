#include "gfx/svg_cleaner.h"

#include "slosh/base/colour_names.h"
#include "slosh/base/text.h"

namespace slosh::gfx {
namespace {

void replace_colour_names(std::string& text, std::string_view property) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (std::size_t at = 0; (at = text.find(property, at)) != std::string::npos;) {
        at = text.find_first_not_of(" \t\r\n=:\"'", at + property.size());
        const std::size_t end = text.find_first_not_of(letters, at);
        if (end == std::string::npos) return;
        if (const auto digits = digits_of_named_colour(lower_case(text.substr(at, end - at))))
            text.replace(at, end - at, '#' + std::string(*digits));
    }
}

}  // namespace

std::string cleaned_svg(std::string text) {
    for (const std::string_view property : {"fill", "stroke", "stop-color"})
        replace_colour_names(text, property);
    for (std::size_t at = 0; (at = text.find("stroke-dasharray", at)) != std::string::npos;) text[at] = '_';
    return text;
}

}  // namespace slosh::gfx
