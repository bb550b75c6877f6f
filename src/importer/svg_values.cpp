#include "importer/svg_values.h"

#include "slosh/base/pose.h"
#include "slosh/base/text.h"

#include <algorithm>
#include <array>

namespace slosh::importer::svg {
namespace {

void skip_separators(std::string_view& text) {
    while (!text.empty() && (is_space(text.front()) || text.front() == ',')) text.remove_prefix(1);
}

Transform matrix(DVec2 x, DVec2 y, DVec2 offset = DVec2(0)) {
    return {glm::dvec3(x, 0), glm::dvec3(y, 0), glm::dvec3(offset, 1)};
}

std::optional<Transform> single_transform(std::string_view name, const std::vector<double>& n) {
    if (n.empty()) return std::nullopt;
    const DVec2 turn = direction(to_radians(n[0]));
    const DVec2 centre = n.size() == 3 ? DVec2(n[1], n[2]) : DVec2(0);
    if (name == "matrix" && n.size() == 6) return matrix({n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]});
    if (name == "translate") return translate_scale({n[0], n.size() > 1 ? n[1] : 0});
    if (name == "scale") return translate_scale(DVec2(0), {n[0], n.back()});
    if (name == "rotate") return matrix(turn, perp(turn), centre) * translate_scale(-centre);
    if (name == "skewX") return matrix({1, 0}, {turn.y / turn.x, 1});
    if (name == "skewY") return matrix({1, turn.y / turn.x}, {0, 1});
    return std::nullopt;
}

}  // namespace

Transform translate_scale(DVec2 offset, DVec2 scale) {
    return matrix({scale.x, 0}, {0, scale.y}, offset);
}

std::vector<double> parse_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (skip_separators(text); const std::optional<double> number = consume_number(text);
         skip_separators(text)) {
        numbers.push_back(*number);
        for (const std::string_view unit : {"px", "deg"})
            text.remove_prefix(text.starts_with(unit) ? unit.size() : 0);  // CSS transforms have units.
    }
    return numbers;
}

std::optional<double> parse_length(std::string_view text, double whole) {
    text = trimmed(text);
    const std::optional<double> number = consume_number(text);
    const std::array<std::pair<std::string_view, double>, 12> units{{{"", 1},
                                                                     {"px", 1},
                                                                     {"in", 96},
                                                                     {"cm", 96 / 2.54},
                                                                     {"mm", 96 / 25.4},
                                                                     {"q", 96 / 101.6},
                                                                     {"pt", 96 / 72.0},
                                                                     {"pc", 16},
                                                                     {"em", 16},
                                                                     {"rem", 16},
                                                                     {"ex", 8},
                                                                     {"%", whole / 100}}};
    for (const auto& [unit, size] : units) {
        if (number && lower_case(trimmed(text)) == unit) return *number * size;
    }
    return std::nullopt;
}

std::optional<Transform> parse_transform(std::string_view text) {
    Transform all(1);
    for (skip_separators(text); !text.empty() && trimmed(text) != "none"; skip_separators(text)) {
        const std::size_t open = text.find('(');
        const std::size_t close = text.find(')', open);
        if (close == std::string_view::npos) return std::nullopt;
        const std::optional<Transform> one = single_transform(
            trimmed(text.substr(0, open)), parse_numbers(text.substr(open + 1, close - open - 1)));
        if (!one) return std::nullopt;
        all *= *one;
        text.remove_prefix(close + 1);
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

std::string_view referenced_id(std::string_view reference) {
    const std::size_t hash = reference.find('#');
    if (hash == std::string_view::npos || (hash > 0 && !trimmed(reference).starts_with("url("))) return {};
    reference.remove_prefix(hash + 1);
    return trimmed(reference.substr(0, reference.find_first_of(")\"'")));
}

}  // namespace slosh::importer::svg
