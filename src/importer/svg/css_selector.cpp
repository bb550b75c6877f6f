#include "importer/svg/css_selector.h"

#include "importer/svg/css_syntax.h"
#include "slosh/base/text.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace slosh::importer::svg {
namespace {

constexpr int id_specificity = 1'000'000;
constexpr int class_specificity = 1'000;
constexpr std::size_t max_selector_bytes = 1'000;
constexpr int max_selector_depth = 8;

bool lists_word(std::string_view list, std::string_view word) {
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || is_space(list[at - 1])) && (end == list.size() || is_space(list[end]))) return true;
    }
    return false;
}

pugi::xml_node sibling_element(pugi::xml_node node, bool forwards) {
    do {
        node = forwards ? node.next_sibling() : node.previous_sibling();
    } while (!node.empty() && node.type() != pugi::node_element);
    return node;
}

bool attribute_matches(std::string_view found, char operation, std::string_view wanted) {
    switch (operation) {
        case '~': return lists_word(found, wanted);
        case '^': return !wanted.empty() && found.starts_with(wanted);
        case '$': return !wanted.empty() && found.ends_with(wanted);
        case '*': return !wanted.empty() && found.find(wanted) != std::string_view::npos;
        case '|': return found == wanted || found.starts_with(std::string(wanted) + '-');
        default: return found == wanted;
    }
}

std::function<bool(pugi::xml_node)> attribute_test(std::string_view text) {
    text = trimmed(text);
    const std::string name = consume_identifier(text);
    text = trimmed(text);
    if (text.empty()) return [name](pugi::xml_node node) { return !node.attribute(name.c_str()).empty(); };
    const std::size_t equals = text.find('=');
    if (equals > 1 || split_outside_brackets(text.substr(equals + 1), white_space).size() != 1)
        return nullptr;
    return [name, operation = text.front(), wanted = unquoted(text.substr(equals + 1))](pugi::xml_node node) {
        const pugi::xml_attribute found = node.attribute(name.c_str());
        return !found.empty() && attribute_matches(found.value(), operation, wanted);
    };
}

// `formula` has the form "2n+1", and `kind` is what follows "nth-", such as "last-of-type".
std::function<bool(pugi::xml_node)> position_test(std::string_view kind, std::string formula) {
    std::erase_if(formula, is_space);
    formula = formula == "odd" ? "2n+1" : formula == "even" ? "2n" : formula;
    std::string_view rest = formula;
    double step = 0;
    if (const std::size_t n = rest.find('n'); n != std::string_view::npos) {
        std::string_view factor = rest.substr(0, n);
        step = factor == "-" ? -1 : consume_number(factor).value_or(1);
        rest.remove_prefix(n + 1);
    }
    const double offset = consume_number(rest).value_or(0);
    if (!rest.empty() || (!kind.ends_with("child") && !kind.ends_with("of-type"))) return nullptr;
    return [=, from_end = kind.starts_with("last"), of_type = kind.ends_with("type")](pugi::xml_node node) {
        double position = 0;
        for (pugi::xml_node other = node; !other.empty() && (step > 0 || position <= offset);
             other = sibling_element(other, from_end))
            position += !of_type || tag_of(other) == tag_of(node) ? 1 : 0;
        const double n = step == 0 ? -1 : (position - offset) / step;
        return position == offset || (n >= 0 && n == std::floor(n));
    };
}

}  // namespace

std::optional<Selector> Selector::parse(std::string_view text, int depth) {
    if (text.size() > max_selector_bytes || depth > max_selector_depth) return std::nullopt;
    Selector selector;
    selector.compounds_.push_back({' '});
    for (text = trimmed(text); !text.empty();) {
        if (const std::size_t gap = std::min(text.find_first_not_of(" \t\r\n\f>+~"), text.size()); gap > 0) {
            if (selector.compounds_.back().tests.empty()) return std::nullopt;
            const std::string_view combinator = trimmed(text.substr(0, gap));
            selector.compounds_.push_back({combinator.empty() ? ' ' : combinator.front()});
            text.remove_prefix(gap);
        }
        Test test = selector.consume_test(text, depth);
        if (!test) return std::nullopt;
        selector.compounds_.back().tests.push_back(std::move(test));
    }
    return selector.compounds_.back().tests.empty() ? std::nullopt : std::optional(std::move(selector));
}

Selector::Test Selector::consume_test(std::string_view& text, int depth) {
    const char first = text.empty() ? ' ' : text.front();
    if (first == '[') {
        specificity_ += class_specificity;
        return attribute_test(consume_brackets(text));
    }
    if (first == '*' || first == ':' || first == '#' || first == '.') text.remove_prefix(1);
    if (first == '*') return [](pugi::xml_node /*node*/) { return true; };
    if (first == ':') return consume_pseudo_class(text, depth);
    const std::string name = consume_identifier(text);
    if (name.empty()) return nullptr;
    specificity_ += first == '#' ? id_specificity : first == '.' ? class_specificity : 1;
    if (first == '#') return [name](pugi::xml_node node) { return name == node.attribute("id").value(); };
    if (first == '.')
        return [name](pugi::xml_node node) { return lists_word(node.attribute("class").value(), name); };
    return [name](pugi::xml_node node) { return tag_of(node) == name; };
}

Selector::Test Selector::consume_pseudo_class(std::string_view& text, int depth) {
    const std::string name = lower_case(consume_identifier(text));
    const std::string_view argument = text.starts_with('(') ? consume_brackets(text) : "";
    if (name == "not" || name == "is" || name == "where") {
        std::vector<Selector> choices;
        int most = 0;
        for (const std::string_view part : split_outside_brackets(argument, ",")) {
            const std::optional<Selector> choice = parse(part, depth + 1);
            if (!choice) return nullptr;
            most = std::max(most, choices.emplace_back(*choice).specificity_);
        }
        specificity_ += name == "where" ? 0 : most;
        return [choices, is_negated = name == "not"](pugi::xml_node node) {
            return is_negated != std::any_of(choices.begin(), choices.end(),
                                             [&](const Selector& choice) { return choice.matches(node); });
        };
    }
    specificity_ += class_specificity;
    if (name == "root")
        return [](pugi::xml_node node) { return node.parent().type() == pugi::node_document; };
    if (lists_word("hover active focus visited target", name))
        return [](pugi::xml_node /*node*/) { return false; };
    if (name.starts_with("nth-")) return position_test(name.substr(4), lower_case(argument));
    return name.starts_with("first-") || name.starts_with("last-") ? position_test(name, "1") : nullptr;
}

// All candidates move leftwards together, as backtracking could take exponential time.
bool Selector::matches(pugi::xml_node element) const {
    const auto passes = [](const Compound& compound, pugi::xml_node node) {
        return node.type() == pugi::node_element && std::all_of(compound.tests.begin(), compound.tests.end(),
                                                                [&](const Test& test) { return test(node); });
    };
    if (!passes(compounds_.back(), element)) return false;
    std::set<pugi::xml_node> candidates{element};
    for (std::size_t i = compounds_.size() - 1; i > 0; --i) {
        const char combinator = compounds_[i].combinator;
        std::set<pugi::xml_node> seen;
        for (pugi::xml_node node : std::exchange(candidates, {})) {
            do {
                node = combinator == '+' || combinator == '~' ? sibling_element(node, false) : node.parent();
                if (passes(compounds_[i - 1], node)) candidates.insert(node);
            } while (!node.empty() && (combinator == ' ' || combinator == '~') && seen.insert(node).second);
        }
    }
    return !candidates.empty();
}

}  // namespace slosh::importer::svg
