#include "level/json/json_cursor.h"

#include "slosh/base/text.h"
#include "slosh/level/shape_path.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace slosh::level {
namespace {

std::size_t index_of(std::string_view written, const Names& names) {
    const auto matches = [&](std::string_view name) { return same_name(written, name); };
    return std::find_if(names.begin(), names.end(), matches) - names.begin();
}

std::string describe(const Node& node) {
    switch (node.kind) {
        case Node::Kind::null: return "null";
        case Node::Kind::boolean: return node.number != 0 ? "true" : "false";
        case Node::Kind::number: return fmt::format("the number {:g}", node.number);
        case Node::Kind::text: return "the text " + in_quotes(node.text);
        case Node::Kind::list: return "a list";
        default: return "an object";
    }
}

}  // namespace

void JsonCursor::expect(Node::Kind kind, std::string_view wanted) const {
    if (node_->kind != kind) fail(ErrorCode::wrong_type, "expected {}, found {}", wanted, describe(*node_));
}

double JsonCursor::number() const {
    if (node_->kind == Node::Kind::text) {
        std::string_view rest = trimmed(node_->text);
        const std::optional<double> value = consume_number(rest);
        if (value && rest.empty()) return *value;
        if (value && rest.starts_with(',')) {
            fail(ErrorCode::wrong_type, "{} has a comma: write numbers with a point, as in 0.5",
                 in_quotes(node_->text));
        }
    }
    expect(Node::Kind::number, "a number");
    return node_->number;
}

double JsonCursor::number(double min_value, double max_value, std::string_view unit) const {
    const double value = number();
    if (value < min_value || value > max_value) {
        // A limit may come from a float, such as the spacing, so more digits would show noise.
        fail(ErrorCode::out_of_range, "must be from {} to {}{}{}, not {:.8g}", static_cast<float>(min_value),
             static_cast<float>(max_value), unit.empty() ? "" : " ", unit, value);
    }
    return value + 0.0;  // This turns -0 into 0, so that the sign cannot change a hash.
}

std::string JsonCursor::text() const {
    if (node_->kind == Node::Kind::number) return fmt::format("{}", node_->number);
    expect(Node::Kind::text, "text in quotes");
    return node_->text;
}

bool JsonCursor::flag() const {
    if (node_->kind == Node::Kind::text) return choice({"false", "true"}) == 1;
    expect(Node::Kind::boolean, "true or false");
    return node_->number != 0;
}

std::size_t JsonCursor::id_among(const Names& ids, std::string_view kind) const {
    const std::string id(trimmed(text()));
    const auto found = std::find(ids.begin(), ids.end(), id);
    if (found == ids.end()) {
        fail(ErrorCode::unknown_name, "the level has no {} {}; {}", kind, in_quotes(id),
             ids.empty() ? "it has none at all" : suggest(id, ids));
    }
    return found - ids.begin();
}

std::size_t JsonCursor::choice(const Names& choices) const {
    const std::string written = text();
    const std::size_t index = index_of(written, choices);
    if (index == choices.size()) {
        fail(ErrorCode::unknown_name, "{} is not known; {}", in_quotes(written), suggest(written, choices));
    }
    return index;
}

std::vector<JsonCursor> JsonCursor::items(std::size_t max_count) const {
    expect(Node::Kind::list, "a list in [ ]");
    if (node_->children.size() > max_count) {
        fail(ErrorCode::over_limit, "{} items are more than the limit of {}", node_->children.size(),
             max_count);
    }
    std::vector<JsonCursor> values;
    values.reserve(node_->children.size());
    const KeyDef* const item =
        def_ != nullptr && def_->type == KeyDef::Type::list ? def_->children.data() : nullptr;
    for (const Node& child : node_->children)
        values.push_back({*this, child, child.key.empty() ? path_to(path_, values.size()) : child.key, item});
    return values;
}

std::vector<JsonCursor> JsonCursor::one_or_more(std::size_t max_count) const {
    if (!is_list()) return {*this};
    if (node_->children.empty()) fail(ErrorCode::empty, "the list must not be empty");
    return items(max_count);
}

std::vector<JsonCursor> JsonCursor::tuple(std::size_t count, std::string_view form) const {
    expect(Node::Kind::list, form);
    const std::size_t found = node_->children.size();
    if (found != count) {
        fail(ErrorCode::wrong_type, "expected {}, found {} item{}{}", form, found, found == 1 ? "" : "s",
             found > count ? " (decimals take a point, not a comma)" : "");
    }
    return items(count);
}

void JsonCursor::expect_keys(const Names& keys) const {
    expect(Node::Kind::object, "an object in { }");
    std::vector<int> lines(keys.size());
    for (const Node& child : node_->children) {
        if (same_name(child.key, "$schema") || same_name(child.key, "$comment") ||
            same_name(child.key, "$editor"))
            continue;
        const std::size_t index = index_of(child.key, keys);
        if (index == keys.size()) {
            member(child).report(ErrorCode::unknown_key, "unknown key; {}", suggest(child.key, keys));
        } else if (const int first = std::exchange(lines[index], child.line); first != 0) {
            member(child).report(ErrorCode::repeated_key, "this key is given twice, first on line {}", first);
        }
    }
}

void JsonCursor::expect_described_keys() const {
    Names keys;
    for (const KeyDef& key : def().children) keys.push_back(key.name);
    if (def().has_shape) {
        keys.insert(keys.end(), shape_keys.begin(), shape_keys.end());
        keys.emplace_back("width");
    }
    expect_keys(keys);
    for (const KeyDef& key : def().children) {
        if (key.companion.empty() || find(key.companion)) continue;
        if (const std::optional<JsonCursor> value = find(key.name))
            value->report(ErrorCode::contradiction, R"(this goes only with "{}")", key.companion);
    }
}

const KeyDef& JsonCursor::def() const {
    if (def_ == nullptr) throw std::logic_error("the reader uses a key that is not described: " + path_);
    return *def_;
}

double JsonCursor::number_in_range() const {
    return number(def().range.min, def().range.max, def().unit);
}

JsonCursor JsonCursor::at_or_default(std::string_view key) const {
    const KeyDef* const described = def().find(key);
    if (described == nullptr || !described->default_value || find(key)) return at(key);
    return {*this, *described->default_value, path_to(path_, key), described};
}

std::vector<JsonCursor> JsonCursor::items_at(std::string_view key) const {
    std::vector<JsonCursor> values;
    if_present(key, [&](const JsonCursor& list) { values = list.items(); });
    return values;
}

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const {
    expect(Node::Kind::object, "an object in { }");
    const Node* const child = node_->find(key);
    return child != nullptr ? std::optional(member(*child)) : std::nullopt;
}

JsonCursor JsonCursor::at(std::string_view key) const {
    std::optional<JsonCursor> value = find(key);
    if (!value) fail(ErrorCode::missing_key, "the key \"{}\" is missing", key);
    return std::move(*value);
}

std::size_t JsonCursor::one_of(const Names& keys) const {
    std::optional<std::size_t> index;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const std::optional<JsonCursor> found = find(keys[i]);
        if (found && index)
            found->fail(ErrorCode::contradiction, R"(there is a "{}" too; give only one)", keys[*index]);
        if (found) index = i;
    }
    if (!index) fail(ErrorCode::missing_key, "it needs one of these keys: {}", fmt::join(keys, ", "));
    return *index;
}

std::vector<JsonCursor> JsonCursor::items_at(std::string_view key, std::size_t max_count) const {
    std::vector<JsonCursor> values;
    if_present(key, [&](const JsonCursor& list) { values = list.items(max_count); });
    return values;
}

bool JsonCursor::has_problem_in(const Names& words) const {
    if (document_->problems == nullptr) return false;
    return std::any_of(document_->problems->begin(), document_->problems->end(), [&](const Problem& problem) {
        return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
            return has_pattern(problem.path, word) ||
                   (problem.error_code == ErrorCode::unknown_key &&
                    has_pattern(problem.cause, fmt::format("mean \"{}", word)));
        });
    });
}

void reject_newer_format(const JsonCursor& root, int newest) {
    if (const std::optional<JsonCursor> format = root.find("format");
        format && format->node().as_number() > newest) {
        format->fail(ErrorCode::newer_format, "format {:g} needs a newer Slosh; this one reads format {}",
                     format->number(), newest);
    }
}

void expect_format(const JsonCursor& root, int newest) {
    root.attempt([&] {
        const JsonCursor format = root.at("format");
        if (format.number() < 1 || format.number() != std::floor(format.number()))
            format.fail(ErrorCode::out_of_range, "there is no format {:g}; write {}", format.number(),
                        newest);
    });
}

}  // namespace slosh::level
