#include "importer/svg/computed_style.h"

#include "importer/svg/css_syntax.h"
#include "slosh/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::importer::svg {
namespace {

constexpr int max_variable_uses = 200;  // For one value. It ends a cycle.

bool is_inherited(std::string_view key) {
    return key.starts_with("fill") || key.starts_with("stroke") || key.starts_with("marker") ||
           is_among(key, {"visibility", "clip-rule", "color"});
}

bool cannot_follow(std::string_view key, std::string_view value) {
    if (value.empty() || is_among(value, {"none", "auto", "normal"})) return false;
    if (is_among(key, {"x", "y", "width", "height", "r", "rx", "ry", "cx", "cy", "x1", "y1", "x2", "y2",
                       "stroke-width", "stroke-miterlimit", "opacity", "fill-opacity", "stroke-opacity"}))
        return !parse_length(value, 1);
    return is_among(key, {"filter", "clip", "zoom", "all", "perspective", "offset-path", "animation",
                          "animation-name", "mask-size", "mask-position", "mask-mode", "mask-composite"});
}

}  // namespace

std::optional<std::string> ComputedStyle::with_variables(std::string_view value, int& budget) const {
    std::string plain;
    for (std::size_t at = value.find("var("); at != std::string_view::npos; at = value.find("var(")) {
        plain += value.substr(0, at);
        value.remove_prefix(at + 3);
        const std::string_view arguments = consume_brackets(value);
        const std::size_t comma = find_outside_brackets(arguments, ",");
        const auto found = variables_->find(unquoted(arguments.substr(0, comma)));
        if (--budget < 0 || (found == variables_->end() && comma == arguments.size())) return std::nullopt;
        const std::optional<std::string> inner =
            with_variables(found != variables_->end() ? found->second : arguments.substr(comma + 1), budget);
        if (!inner) return std::nullopt;
        plain += trimmed(*inner);
    }
    return plain += value;
}

// A variable takes the values of others from where it is defined, and not from where it is used.
void ComputedStyle::inherit_variables(const Style& own) {
    constexpr std::size_t max_value_bytes = 100'000;
    const auto first = own.lower_bound("--");
    const auto last = own.lower_bound("-.");
    if (first == last) return;
    const auto variables = std::make_shared<Style>(*variables_);
    variables_ = variables;
    for (auto entry = first; entry != last; ++entry) (*variables)[entry->first] = entry->second;
    for (auto entry = first; entry != last; ++entry) {
        int budget = max_variable_uses;
        const std::optional<std::string> value = with_variables(entry->second, budget);
        if (value && value->size() <= max_value_bytes) {
            (*variables)[entry->first] = *value;
        } else {
            variables->erase(entry->first);
        }
    }
}

std::vector<std::string> ComputedStyle::enter(const Style& own) {
    inherit_variables(own);
    const Style parent = values_;
    std::erase_if(values_, [](const auto& entry) { return !is_inherited(entry.first); });
    std::vector<std::string> faults;
    for (const auto& [key, written] : own) {
        if (key.starts_with("--")) continue;
        int budget = max_variable_uses;
        const std::optional<std::string> value = with_variables(written, budget);
        const std::string keyword = lower_case(value.value_or(""));
        if (keyword == "initial") {
            values_.erase(key);
        } else if (keyword == "inherit") {
            if (const auto found = parent.find(key); found != parent.end()) values_[key] = found->second;
        } else if (!value || cannot_follow(key, keyword)) {
            faults.push_back(fmt::format("its {} {} is passed over", key, in_quotes(written)));
        } else if (keyword != "unset" && (key != "color" || keyword != "currentcolor")) {
            values_[key] = *value;
        }
    }
    font_size_ = length("font-size", font_size_, font_size_);
    opacity_ *= std::clamp(length("opacity", 1, 1), 0.0, 1.0);
    return faults;
}

std::string_view ComputedStyle::operator[](std::string_view key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::string_view() : found->second;
}

std::string ComputedStyle::word(std::string_view key) const {
    return lower_case((*this)[key]);
}

double ComputedStyle::length(std::string_view key, double whole, double fallback) const {
    return parse_length((*this)[key], whole, font_size_).value_or(fallback);
}

DVec2 ComputedStyle::pair(std::string_view x, std::string_view y, DVec2 fallback) const {
    return {length(x, viewport.x, fallback.x), length(y, viewport.y, fallback.y)};
}

double ComputedStyle::diagonal_length(std::string_view key, double fallback) const {
    return length(key, glm::length(viewport) / std::sqrt(2.0), fallback);
}

}  // namespace slosh::importer::svg
