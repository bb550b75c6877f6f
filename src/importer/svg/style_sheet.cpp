#include "importer/svg/style_sheet.h"

#include "importer/svg/css_syntax.h"
#include "slosh/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::importer::svg {
namespace {

constexpr std::size_t max_rules = 5'000;
constexpr int max_media_depth = 8;

// Returns whether the rules in a block such as `@media print` apply on a plain screen, if that is certain.
std::optional<bool> applies_on_screen(std::string head) {
    head = lower_case(head);
    std::erase_if(head, is_space);
    if (head == "@mediascreen" || head == "@mediaall" || head == "@media(prefers-color-scheme:light)")
        return true;
    if (head == "@mediaprint" || head == "@media(prefers-color-scheme:dark)") return false;
    for (const std::string_view harmless : {"@font-face", "@charset", "@namespace", "@keyframes", "@page"}) {
        if (head.starts_with(harmless)) return false;
    }
    return std::nullopt;
}

void overlay_style(const Style& over, Style& style) {
    for (const auto& [key, value] : over) style[key] = value;
}

}  // namespace

void StyleSheet::Declarations::add(std::string_view text) {
    for (std::string_view declaration : split_outside_brackets(text, ";")) {
        std::string name = consume_identifier(declaration);
        declaration = trimmed(declaration);
        if (!declaration.starts_with(':')) continue;
        if (!name.starts_with("--")) name = lower_case(name);
        const std::size_t mark = find_outside_brackets(declaration, "!");
        (mark < declaration.size() ? important
                                   : normal)[name == "transform" ? std::string(css_transform) : name] =
            trimmed(declaration.substr(1, mark - 1));
    }
}

std::vector<std::string> StyleSheet::add_sheet(std::string_view css) {
    std::vector<std::string> skipped;
    add_rules(without_comments(css), 0, skipped);
    std::stable_sort(rules_.begin(), rules_.end(), [](const Rule& a, const Rule& b) {
        return a.selector.specificity() < b.selector.specificity();
    });
    return skipped;
}

void StyleSheet::add_rules(std::string_view css, int depth, std::vector<std::string>& skipped) {
    for (css = trimmed(css); !css.empty(); css = trimmed(css)) {
        if (rules_.size() >= max_rules) return skipped.push_back(fmt::format("all after rule {}", max_rules));
        const std::string_view head = css.substr(0, find_outside_brackets(css, "{;"));
        css.remove_prefix(head.size());
        const bool has_block = css.starts_with('{');
        const std::string_view block = has_block ? consume_brackets(css) : "";
        if (!has_block && !css.empty()) css.remove_prefix(1);
        if (!head.starts_with('@')) {
            add_rule(head, block, skipped);
            continue;
        }
        const std::optional<bool> applies =
            depth < max_media_depth ? applies_on_screen(std::string(head)) : std::nullopt;
        if (!applies) skipped.push_back(in_quotes(trimmed(head)));
        if (applies == true) add_rules(block, depth + 1, skipped);
    }
}

void StyleSheet::add_rule(std::string_view selectors, std::string_view block,
                          std::vector<std::string>& skipped) {
    if (find_outside_brackets(block, "{") < block.size())
        skipped.push_back("a rule inside " + in_quotes(trimmed(selectors)));
    const auto declarations = std::make_shared<Declarations>();
    declarations->add(block);
    for (const std::string_view text : split_outside_brackets(selectors, ",")) {
        if (std::optional<Selector> selector = Selector::parse(text)) {
            rules_.push_back({std::move(*selector), declarations});
        } else {
            skipped.push_back(in_quotes(text));
        }
    }
}

void StyleSheet::add_entities(std::string_view doctype) {
    constexpr std::string_view start = "<!ENTITY";
    for (std::size_t at = doctype.find(start); at != std::string_view::npos;
         at = doctype.find(start, at + 1)) {
        const std::string_view rest = doctype.substr(at + start.size());
        const std::vector<std::string_view> words =
            split_outside_brackets(rest.substr(0, find_outside_brackets(rest, "<>")), white_space);
        if (words.size() == 2) entities_[fmt::format("&{}", words[0])] = unquoted(words[1]);
    }
}

Style StyleSheet::style_of(pugi::xml_node element) const {
    Style style;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (const std::string_view name = attribute.name();
            name != "d" && name != "points" && name != "style" && !name.ends_with("href"))
            style[std::string(name)] = trimmed(attribute.value());
    }
    Style important;
    for (const Rule& rule : rules_) {
        if (!rule.selector.matches(element)) continue;
        overlay_style(rule.declarations->normal, style);
        overlay_style(rule.declarations->important, important);
    }
    Declarations own;
    const std::string text = without_comments(element.attribute("style").value());
    for (const std::string_view part : split_outside_brackets(text, ";")) {
        const auto entity = entities_.find(part);
        own.add(entity != entities_.end() ? entity->second : part);
    }
    for (const Style* const over : {&own.normal, &important, &own.important}) overlay_style(*over, style);
    return style;
}

}  // namespace slosh::importer::svg
