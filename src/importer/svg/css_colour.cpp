#include "importer/svg/css_colour.h"

#include "importer/svg/css_syntax.h"
#include "importer/svg/svg_values.h"
#include "slosh/base/text.h"

#include <fmt/format.h>

#include <charconv>

namespace slosh::importer::svg {
namespace {

// These are from the specification, CSS Color 4.
constexpr std::string_view named_colours =
    " aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc"
    " bisque#ffe4c4 black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a"
    " burlywood#deb887 cadetblue#5f9ea0 chartreuse#7fff00 chocolate#d2691e coral#ff7f50"
    " cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c cyan#00ffff darkblue#00008b darkcyan#008b8b"
    " darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 darkgrey#a9a9a9 darkkhaki#bdb76b"
    " darkmagenta#8b008b darkolivegreen#556b2f darkorange#ff8c00 darkorchid#9932cc darkred#8b0000"
    " darksalmon#e9967a darkseagreen#8fbc8f darkslateblue#483d8b darkslategray#2f4f4f darkslategrey#2f4f4f"
    " darkturquoise#00ced1 darkviolet#9400d3 deeppink#ff1493 deepskyblue#00bfff dimgray#696969"
    " dimgrey#696969 dodgerblue#1e90ff firebrick#b22222 floralwhite#fffaf0 forestgreen#228b22"
    " fuchsia#ff00ff gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700 goldenrod#daa520 gray#808080"
    " green#008000 greenyellow#adff2f grey#808080 honeydew#f0fff0 hotpink#ff69b4 indianred#cd5c5c"
    " indigo#4b0082 ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00"
    " lemonchiffon#fffacd lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2"
    " lightgray#d3d3d3 lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a"
    " lightseagreen#20b2aa lightskyblue#87cefa lightslategray#778899 lightslategrey#778899"
    " lightsteelblue#b0c4de lightyellow#ffffe0 lime#00ff00 limegreen#32cd32 linen#faf0e6 magenta#ff00ff"
    " maroon#800000 mediumaquamarine#66cdaa mediumblue#0000cd mediumorchid#ba55d3 mediumpurple#9370db"
    " mediumseagreen#3cb371 mediumslateblue#7b68ee mediumspringgreen#00fa9a mediumturquoise#48d1cc"
    " mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa mistyrose#ffe4e1 moccasin#ffe4b5"
    " navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 olivedrab#6b8e23 orange#ffa500"
    " orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee"
    " palevioletred#db7093 papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd"
    " powderblue#b0e0e6 purple#800080 rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1"
    " saddlebrown#8b4513 salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d"
    " silver#c0c0c0 skyblue#87ceeb slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa"
    " springgreen#00ff7f steelblue#4682b4 tan#d2b48c teal#008080 thistle#d8bfd8 tomato#ff6347"
    " turquoise#40e0d0 violet#ee82ee wheat#f5deb3 white#ffffff whitesmoke#f5f5f5 yellow#ffff00"
    " yellowgreen#9acd32";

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
    if (const std::size_t at = named_colours.find(fmt::format(" {}#", rest)); at != std::string_view::npos)
        return hexadecimal_colour(named_colours.substr(at + rest.size() + 2, 6));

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
