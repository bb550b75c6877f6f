#include "importer/svg_styles.h"

#include "slosh/base/text.h"

#include <algorithm>

namespace slosh::importer::svg {
namespace {

constexpr std::size_t max_rules = 5'000;
constexpr std::size_t max_properties = 200;
constexpr std::size_t not_found = std::string::npos;

std::vector<std::string> split_trimmed(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty())
            parts.emplace_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

void parse_declarations(std::string_view declarations, Style& style) {
    for (const std::string_view declaration : split_trimmed(declarations, ";")) {
        const std::size_t colon = declaration.find(':');
        if (colon == not_found || style.size() > max_properties) continue;
        const std::string_view value = declaration.substr(colon + 1);
        style[lower_case(trimmed(declaration.substr(0, colon)))] = trimmed(value.substr(0, value.find('!')));
    }
}

bool matches(std::string_view compound, pugi::xml_node element) {
    while (!compound.empty()) {
        const std::string_view part = compound.substr(0, compound.find_first_of(".#", 1));
        compound.remove_prefix(part.size());
        if (part[0] == '.') {
            const std::vector<std::string> classes =
                split_trimmed(element.attribute("class").value(), " \t\n");
            if (std::find(classes.begin(), classes.end(), part.substr(1)) == classes.end()) return false;
        } else if (part[0] == '#' ? part.substr(1) != element.attribute("id").value()
                                  : part != "*" && part != tag_of(element)) {
            return false;
        }
    }
    return true;
}

bool selects(const std::vector<std::string>& selector, pugi::xml_node element) {
    if (!matches(selector.back(), element)) return false;
    for (auto outer = selector.rbegin() + 1; outer != selector.rend(); ++outer) {
        do {
            element = element.parent();
        } while (!element.empty() && !matches(*outer, element));
    }
    return !element.empty();
}

// Returns the position after the brace that closes the one at `open`.
std::size_t end_of_block(std::string_view css, std::size_t open) {
    int depth = 0;
    for (std::size_t i = open; i < css.size(); ++i) {
        depth += css[i] == '{' ? 1 : 0;
        if (css[i] == '}' && --depth == 0) return i + 1;
    }
    return css.size();
}

}  // namespace

std::string_view tag_of(pugi::xml_node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

void StyleSheet::add_sheet(std::string css) {
    for (std::size_t open = css.find("/*"); open != not_found; open = css.find("/*", open)) {
        const std::size_t end = std::min(css.find("*/", open + 2), css.size() - 2) + 2;
        css.replace(open, end - open, end - open, ' ');
    }
    for (std::size_t start = 0, open = css.find('{'); open != not_found && rules_.size() < max_rules;
         open = css.find('{', start)) {
        const std::size_t end = end_of_block(css, open);
        const std::string head = css.substr(start, open - start);
        const auto block = std::make_shared<Style>();
        parse_declarations(css.substr(open + 1, end - open - 2), *block);
        for (const std::string& text : split_trimmed(head.substr(head.rfind(';') + 1), ",")) {
            std::vector<std::string> selector = split_trimmed(text, " \t\r\n>");
            const auto specificity = 10'000 * std::count(text.begin(), text.end(), '#') +
                                     100 * std::count(text.begin(), text.end(), '.') + std::ssize(selector);
            if (!selector.empty() && text[0] != '@' && rules_.size() < max_rules)
                rules_.push_back({std::move(selector), static_cast<int>(specificity), block});
        }
        start = end;
    }
    std::stable_sort(rules_.begin(), rules_.end(),
                     [](const Rule& a, const Rule& b) { return a.specificity < b.specificity; });
}

void StyleSheet::add_entities(std::string_view doctype) {
    for (const std::string_view entity : split_trimmed(doctype, "<")) {
        const std::vector<std::string> halves = split_trimmed(entity, "\"");
        if (halves.size() >= 2 && halves[0].starts_with("!ENTITY"))
            entities_['&' + std::string(trimmed(std::string_view(halves[0]).substr(7))) + ';'] = halves[1];
    }
}

Style StyleSheet::style_of(pugi::xml_node element) const {
    Style style;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (const std::string_view name = attribute.name();
            name != "d" && name != "points" && !name.ends_with("href"))
            style[std::string(name)] = trimmed(attribute.value());
    }
    for (const Rule& rule : rules_) {
        if (!selects(rule.selector, element)) continue;
        for (const auto& [key, value] : *rule.declarations) style[key] = value;
    }
    for (const std::string& part : split_trimmed(element.attribute("style").value(), ";")) {
        const auto entity = entities_.find(part + ';');
        parse_declarations(entity != entities_.end() ? entity->second : part, style);
    }
    return style;
}

}  // namespace slosh::importer::svg
