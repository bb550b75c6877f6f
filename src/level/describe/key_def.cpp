#include "slosh/level/key_def.h"

#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace slosh::level {

KeyDef& KeyDef::in(std::string_view its_unit) {
    unit = its_unit;
    return *this;
}

KeyDef& KeyDef::from_to(double min, double max) {
    range = {min, max};
    return *this;
}

KeyDef& KeyDef::limited_by(Range (*range_for_level)(const Level&)) {
    range_in = range_for_level;
    return *this;
}

KeyDef& KeyDef::defaults_to(double number) {
    // A default may come from a float member, whose last digits are noise.
    return defaults_to(fmt::format("{:.6g}", number));
}

KeyDef& KeyDef::defaults_to(std::string_view json) {
    default_value = parse_json(json, std::string(name));
    return *this;
}

KeyDef& KeyDef::example(std::string_view json) {
    example_value = parse_json(json, std::string(name));
    return *this;
}

KeyDef& KeyDef::required() {
    is_required = true;
    return *this;
}

KeyDef& KeyDef::only_with(std::string_view key) {
    companion = key;
    return *this;
}

KeyDef& KeyDef::always_with(std::string_view key) {
    is_required_by_companion = true;
    return only_with(key);
}

KeyDef& KeyDef::with_shape() {
    has_shape = true;
    return *this;
}

KeyDef& KeyDef::with_shape_or(const Names& keys) {
    instead_of_shape = keys;
    return with_shape().exclusive(keys);
}

KeyDef& KeyDef::one_of(const Names& keys) {
    alternatives = keys;
    return exclusive(keys);
}

KeyDef& KeyDef::exclusive(const Names& keys) {
    exclusive_sets.push_back(keys);
    return *this;
}

KeyDef& KeyDef::rotation() {
    is_rotation = true;
    return *this;
}

KeyDef& KeyDef::radius() {
    is_radius = true;
    return in("m");
}

KeyDef& KeyDef::cosmetic() {
    affects_play = false;
    return *this;
}

const KeyDef* KeyDef::find(std::string_view key) const {
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const KeyDef& child) { return same_name(key, child.name); });
    return type == Type::object && found != children.end() ? &*found : nullptr;
}

const KeyDef& KeyDef::form_of(const Node& value) const {
    if (type != Type::any_of) return *this;
    const auto found = std::find_if(children.begin(), children.end(), [&](const KeyDef& form) {
        const bool is_list = form.type == Type::list || form.type == Type::position;
        return is_list == value.is_list() && (form.type == Type::object) == value.is_object();
    });
    return found != children.end() ? *found : children.front();
}

Node KeyDef::sample() const {
    if (example_value || default_value) return example_value ? *example_value : *default_value;
    if (type == Type::any_of) return children.front().sample();
    if (type == Type::list) return Node::list({children.front().sample()});
    if (type != Type::object) return Node::of(std::clamp(1.0, range.min, range.max));
    Node object = Node::object();
    for (const KeyDef& child : children) {
        if (child.is_required || (!alternatives.empty() && child.name == alternatives.front()))
            object.set(child.name, child.sample());
    }
    if (has_shape) object.set("rect", Node::numbers({1, 1, 1, 0.5}));
    return object;
}

namespace key {

using Type = KeyDef::Type;

KeyDef number(std::string_view name, std::string doc) {
    return {Type::number, name, std::move(doc)};
}

KeyDef duration(std::string_view name, std::string doc) {
    return KeyDef{Type::duration, name, std::move(doc)}.in("s").from_to(0, limits::seconds);
}

KeyDef flag(std::string_view name, std::string doc) {
    return KeyDef{Type::flag, name, std::move(doc)}.defaults_to("false").example("true");
}

KeyDef text(std::string_view name, std::string doc) {
    return KeyDef{Type::text, name, std::move(doc)}.example(R"("Some words")");
}

KeyDef colour(std::string_view name, std::string doc) {
    return KeyDef{Type::colour, name, std::move(doc)}.example(R"("#e0457b")");
}

KeyDef choice(std::string_view name, std::string doc, const Names& choices) {
    return {.type = Type::choice,
            .name = name,
            .doc = std::move(doc),
            .choices = choices,
            .default_value = Node::of(choices.front())};
}

KeyDef optional_choice(std::string_view name, std::string doc, const Names& choices) {
    KeyDef def = choice(name, std::move(doc), choices);
    def.example_value = std::exchange(def.default_value, std::nullopt);
    return def;
}

KeyDef reference(std::string_view name, std::string doc, std::string_view list) {
    return {.type = Type::reference,
            .name = name,
            .doc = std::move(doc),
            .target = list,
            .example_value = Node::of("name")};
}

KeyDef dye(std::string_view name, std::string doc) {
    return KeyDef{Type::dye, name, std::move(doc)}.example(R"("red")");
}

KeyDef position(std::string_view name, std::string doc) {
    return KeyDef{Type::position, name, std::move(doc)}.example("[1, 1]");
}

KeyDef vector(std::string_view name, std::string doc) {
    return KeyDef{Type::vector, name, std::move(doc)}.example("[1, 0]");
}

KeyDef pair(std::string_view name, std::string doc) {
    return KeyDef{Type::pair, name, std::move(doc)}.example("[0, 1]");
}

KeyDef path_data(std::string_view name, std::string doc) {
    return KeyDef{Type::path_data, name, std::move(doc)}.example(R"("M 1 1 Q 2 2 3 1")");
}

KeyDef list(std::string_view name, std::string doc, KeyDef item, std::size_t max_items) {
    return KeyDef{Type::list, name, std::move(doc), {std::move(item)}}.from_to(
        0, static_cast<double>(max_items));
}

KeyDef object(std::string_view name, std::string doc, std::vector<KeyDef> keys) {
    return {Type::object, name, std::move(doc), std::move(keys)};
}

KeyDef any_of(std::string_view name, std::string doc, std::vector<KeyDef> forms) {
    return {Type::any_of, name, std::move(doc), std::move(forms)};
}

KeyDef one_or_more(std::string_view name, std::string doc, const KeyDef& item, std::size_t max_items) {
    KeyDef several = list("several", "", item, max_items);
    several.range.min = 1;
    KeyDef one = item;
    one.name = "one";
    return any_of(name, std::move(doc), {several, one});
}

KeyDef id(std::string_view list, std::string_view example) {
    KeyDef def =
        text("id", fmt::format("Its name, which must be unique among the {}.", list)).required().cosmetic();
    def.example_value = Node::of(example);
    return def;
}

KeyDef when() {
    return reference("when", "The id of a signal. The element works only while that signal is on.",
                     "signals");
}

KeyDef liquid(std::string doc) {
    return reference("liquid", std::move(doc), "liquids").example(R"("water")");
}

KeyDef tolerance() {
    return number(
               "tolerance",
               "How far the liquid's dye may be from `dye`, as the distance between the two sets of shares.")
        .from_to(0.01, 1)
        .defaults_to(0.3)
        .only_with("dye");
}

}  // namespace key
}  // namespace slosh::level
