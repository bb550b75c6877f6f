#include "importer/svg/css_colour.h"

#include "importer/svg/css_syntax.h"
#include "importer/svg/svg_values.h"
#include "slosh/base/colour_names.h"
#include "slosh/base/text.h"

#include <charconv>

namespace slosh::importer::svg {
namespace {

std::optional<Rgba> hexadecimal_colour(std::string_view digits) {
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    if (digits.size() != 3 * width && digits.size() != 4 * width) return std::nullopt;
    Rgba colour(1);
    for (int channel = 0; !digits.empty(); ++channel, digits.remove_prefix(width)) {
        unsigned value = 0;
        if (std::from_chars(digits.data(), digits.data() + width, value, 16).ptr != digits.data() + width)
            return std::nullopt;
        colour[channel] = value / (width == 2 ? 255.0 : 15.0);
    }
    return colour;
}

Rgba from_hsl(double hue, double saturation, double lightness, double alpha) {
    const glm::dvec3 pure =
        glm::clamp(glm::abs(glm::mod(hue / 60 + glm::dvec3(0, 4, 2), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    return {lightness + saturation * (pure - 0.5) * (1 - std::abs(2 * lightness - 1)), alpha};
}

}  // namespace

std::optional<Rgba> parse_css_colour(std::string_view text) {
    const std::string lower = lower_case(trimmed(text));
    std::string_view rest = lower;
    if (rest == "transparent" || rest == "none") return Rgba(0);
    if (rest.starts_with('#')) return hexadecimal_colour(rest.substr(1, rest.find(' ') - 1));
    if (const auto digits = digits_of_named_colour(rest)) return hexadecimal_colour(*digits);

    const std::optional<CssFunction> function = consume_function(rest);
    if (!function || !is_among(function->name, {"rgb", "rgba", "hsl", "hsla"})) return std::nullopt;
    const std::vector<std::string_view> words = split_outside_brackets(function->arguments, ", /\t\r\n");
    if (words.size() != 3 && words.size() != 4) return std::nullopt;
    const bool is_rgb = function->name.starts_with('r');
    const Rgba whole = is_rgb ? Rgba(255, 255, 255, 1) : Rgba(1, 100, 100, 1);
    Rgba values(1);
    for (int i = 0; i < std::ssize(words); ++i) {
        const std::optional<double> value = parse_length(words[i], whole[i]);
        if (!value) return std::nullopt;
        values[i] = *value / whole[i];
    }
    return glm::clamp(is_rgb ? values : from_hsl(values[0], values[1], values[2], values[3]), 0.0, 1.0);
}

}  // namespace slosh::importer::svg
