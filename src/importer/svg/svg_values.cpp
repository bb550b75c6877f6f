#include "importer/svg/svg_values.h"

#include "importer/svg/css_syntax.h"
#include "slosh/base/pose.h"
#include "slosh/base/text.h"

#include <algorithm>
#include <array>

namespace slosh::importer::svg {
namespace {

// Reads numbers with units, and arithmetic on them.
struct QuantityReader {
    double whole;
    double font_size;
    int depth = 0;
    bool lacks_unit = false;  ///< A number other than 0 had no unit.

    std::optional<double> consume(std::string_view& text) {
        text = trimmed(text);
        if (text.starts_with("calc(")) text.remove_prefix(4);
        if (text.starts_with('(')) {
            constexpr int max_brackets = 16;
            return depth < max_brackets
                       ? QuantityReader{whole, font_size, depth + 1}.evaluate(consume_brackets(text))
                       : std::nullopt;
        }
        const std::optional<double> number = consume_number(text);
        const std::size_t letters = std::min(text.find_first_of("0123456789.+-*/, \t\r\n"), text.size());
        const std::optional<double> unit = size_of(lower_case(text.substr(0, letters)));
        text.remove_prefix(letters);
        lacks_unit = lacks_unit || (letters == 0 && number != 0.0);
        return number && unit ? std::optional(*number * *unit) : std::nullopt;
    }

    std::optional<double> evaluate(std::string_view text) {
        double sum = 0;
        std::optional<double> term = consume(text);
        while (term && !(text = trimmed(text)).empty()) {
            const char operation = text.front();
            text.remove_prefix(1);
            const std::optional<double> next = consume(text);
            if (!next || std::string_view("+-*/").find(operation) == std::string_view::npos)
                return std::nullopt;
            if (operation == '+' || operation == '-') sum += std::exchange(*term, operation == '+' ? 1 : -1);
            *term *= operation == '/' ? 1 / *next : *next;
        }
        return term && std::isfinite(sum + *term) ? std::optional(sum + *term) : std::nullopt;
    }

    std::optional<double> size_of(std::string_view unit) const {
        const std::pair<std::string_view, double> units[] = {
            {"", 1},           {"px", 1},         {"in", 96},        {"cm", 96 / 2.54},     {"mm", 96 / 25.4},
            {"q", 96 / 101.6}, {"pt", 96 / 72.0}, {"pc", 16},        {"em", font_size},     {"rem", 16},
            {"deg", 1},        {"grad", 0.9},     {"rad", 180 / pi}, {"ex", font_size / 2}, {"turn", 360},
            {"%", whole / 100}};
        for (const auto& [name, size] : units) {
            if (name == unit) return size;
        }
        return std::nullopt;
    }
};

std::optional<std::vector<double>> transform_arguments(const CssFunction& function, DVec2 box_size,
                                                       bool is_css) {
    const bool is_ratio = function.name.starts_with("scale") || function.name == "matrix";
    std::vector<double> numbers;
    std::string_view rest = function.arguments;
    for (skip_separators(rest); !rest.empty(); skip_separators(rest)) {
        const bool is_vertical = numbers.size() == 1 || function.name.ends_with('y');
        QuantityReader reader{is_ratio ? 1 : box_size[is_vertical ? 1 : 0], 16};
        const std::optional<double> number = reader.consume(rest);
        if (!number || (is_css && !is_ratio && reader.lacks_unit)) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Transform> single_transform(std::string_view name, const std::vector<double>& n) {
    const auto slope = [](double degrees) {
        const DVec2 turn = direction(to_radians(std::fmod(degrees, 360)));
        return turn.y / turn.x;
    };
    if (n.empty()) return std::nullopt;
    const double second = n.size() > 1 ? n[1] : 0;
    if (name == "matrix" && n.size() == 6) return matrix({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]});
    if (is_among(name, {"translate", "translatex", "translate3d"})) return translate_scale({n[0], second});
    if (name == "translatey") return translate_scale({0, n[0]});
    if (name == "scale") return translate_scale(DVec2(0), {n[0], n.size() > 1 ? n[1] : n[0]});
    if (name == "scalex") return translate_scale(DVec2(0), {n[0], 1});
    if (name == "scaley") return translate_scale(DVec2(0), {1, n[0]});
    if (is_among(name, {"rotate", "rotatez"}) && n.size() == 1) return rotation(n[0]);
    if (name == "rotate" && n.size() == 3)
        return translate_scale({n[1], n[2]}) * rotation(n[0]) * translate_scale({-n[1], -n[2]});
    if (name == "skew" || name == "skewx") return matrix({1, slope(second)}, {slope(n[0]), 1});
    if (name == "skewy") return matrix({1, slope(n[0])}, {0, 1});
    return std::nullopt;
}

}  // namespace

std::optional<double> parse_length(std::string_view text, double whole, double font_size) {
    const std::optional<double> length = QuantityReader{whole, font_size}.consume(text);
    return trimmed(text).empty() ? length : std::nullopt;
}

std::optional<DVec2> parse_position(std::string_view text, const PageRect& box) {
    const std::string lower = lower_case(text);
    std::vector<std::string_view> words = split_outside_brackets(lower, white_space);
    if (words.empty() || words.size() > 3) return std::nullopt;
    words.resize(2, "center");
    if (is_among(words[0], {"top", "bottom"}) || is_among(words[1], {"left", "right"}))
        std::swap(words[0], words[1]);
    DVec2 position = box.low;
    for (int axis = 0; axis < 2; ++axis) {
        const std::string_view word = words[axis];
        const std::optional<double> offset = parse_length(is_among(word, {"left", "top"})       ? "0"
                                                          : is_among(word, {"right", "bottom"}) ? "100%"
                                                          : word == "center"                    ? "50%"
                                                                                                : word,
                                                          box.size()[axis]);
        if (!offset) return std::nullopt;
        position[axis] += *offset;
    }
    return position;
}

std::optional<Transform> parse_transform(std::string_view text, DVec2 box_size, bool is_css) {
    Transform all(1);
    for (skip_separators(text); !text.empty() && trimmed(text) != "none"; skip_separators(text)) {
        const std::optional<CssFunction> function = consume_function(text);
        const auto numbers = function ? transform_arguments(*function, box_size, is_css) : std::nullopt;
        const std::optional<Transform> one =
            numbers ? single_transform(function->name, *numbers) : std::nullopt;
        if (!one) return std::nullopt;
        all *= *one;
    }
    return all;
}

Transform view_box_transform(const std::vector<double>& box, DVec2 size, std::string_view aspect) {
    const auto has_word = [&](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    const auto alignment = [&](std::string_view min_word, std::string_view max_word) {
        return has_word(min_word) ? 0 : has_word(max_word) ? 1 : 0.5;
    };
    const DVec2 extent{box[2], box[3]};
    DVec2 scale = size / extent;
    if (!has_word("none"))
        scale = DVec2(has_word("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    const DVec2 spare = (size - extent * scale) * DVec2(alignment("xMin", "xMax"), alignment("YMin", "YMax"));
    return translate_scale(spare - DVec2(box[0], box[1]) * scale, scale);
}

std::string referenced_id(std::string_view reference) {
    const std::optional<CssFunction> function = consume_function(reference);
    const std::string url =
        function && function->name == "url" ? unquoted(function->arguments) : std::string(trimmed(reference));
    return url.starts_with('#') ? url.substr(1) : "";
}

}  // namespace slosh::importer::svg
