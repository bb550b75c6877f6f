#pragma once

#include "slosh/level/json/node.h"

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh::level {

struct Level;

using Names = std::vector<std::string_view>;

struct Range {
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
};

/// The description of one key of a level file. The reader takes the allowed keys and ranges from it, and the
/// schema, the reference page, the editor's property panel and the transforms are all derived from it.
///
/// Make one with a function from the namespace `key`, and refine it with the setters:
///
///     key::number("pull", "The acceleration near the middle.").in("m/s²").from_to(-100, 100).defaults_to(40)
struct KeyDef {
    enum class Type : std::uint8_t {
        number,
        duration,  ///< Seconds, which the reader rounds to ticks.
        flag,
        text,
        colour,
        choice,
        reference,  ///< The id of an item in the list `target`.
        dye,
        position,   ///< A point on the board. It moves with its element.
        vector,     ///< A direction and a size. It turns with its element, and its range is for its length.
        pair,       ///< Two numbers that are neither of those.
        path_data,  ///< SVG path data on the board. It moves with its element.
        list,       ///< Its one child describes each item.
        object,     ///< Its children are its keys.
        any_of,     ///< Its children are the forms in which it may be written.
    };

    Type type = Type::number;
    std::string_view name{};
    std::string doc{};  ///< Whole sentences for a level designer.
    std::vector<KeyDef> children{};
    std::string_view unit{};
    Range range{};                              ///< For a list, this bounds the number of items.
    Range (*range_in)(const Level&) = nullptr;  ///< Replaces `range` in the reader.
    Names choices{};
    std::string_view target{};
    std::optional<Node> default_value{};
    std::optional<Node> example_value{};
    std::string_view companion{};  ///< Another key of the same object, without which this one is an error.
    Names alternatives{};          ///< An object must have exactly one of these keys.
    Names instead_of_shape{};  ///< An object may have one of these keys and an `at` in place of its shape.
    std::vector<Names> exclusive_sets{};  ///< An object may have at most one key of each set.
    bool is_required = false;
    bool is_required_by_companion = false;
    bool has_shape = false;    ///< The object also has the keys of a shape, such as `rect`.
    bool is_rotation = false;  ///< A mirror negates a number, and inverts a flag.
    bool is_radius =
        false;  ///< It is a distance from the element's `at`, which the editor lets a designer drag.
    bool affects_play = true;  ///< Otherwise it stays out of the level's digest.

    KeyDef& in(std::string_view its_unit);
    KeyDef& from_to(double min, double max);

    /// Sets a range that depends on the level, such as on its spacing. The `doc` should state it.
    KeyDef& limited_by(Range (*range_for_level)(const Level&));

    KeyDef& defaults_to(double number);
    KeyDef& defaults_to(std::string_view json);

    /// Sets the value that the editor starts with. A key that has no default needs one.
    KeyDef& example(std::string_view json);

    KeyDef& required();
    KeyDef& only_with(std::string_view key);
    KeyDef& always_with(std::string_view key);  ///< Neither key is valid without the other.
    KeyDef& with_shape();
    KeyDef& with_shape_or(const Names& keys);
    KeyDef& one_of(const Names& keys);
    KeyDef& exclusive(const Names& keys);
    KeyDef& rotation();
    KeyDef& radius();
    KeyDef& cosmetic();

    /// Returns the description of an object's key, or null if it has no such key.
    const KeyDef* find(std::string_view key) const;

    /// Returns the form of an `any_of` that matches this value. Any other description returns itself.
    const KeyDef& form_of(const Node& value) const;

    /// Returns the example, or else the default, or else a value built from the required keys' own.
    Node sample() const;
};

namespace key {

KeyDef number(std::string_view name, std::string doc);
KeyDef duration(std::string_view name, std::string doc);
KeyDef flag(std::string_view name, std::string doc);
KeyDef text(std::string_view name, std::string doc);
KeyDef colour(std::string_view name, std::string doc);
KeyDef choice(std::string_view name, std::string doc, const Names& choices);  ///< The first is the default.
KeyDef optional_choice(std::string_view name, std::string doc, const Names& choices);  ///< It has no default.
KeyDef reference(std::string_view name, std::string doc, std::string_view list);
KeyDef dye(std::string_view name, std::string doc);
KeyDef position(std::string_view name, std::string doc);
KeyDef vector(std::string_view name, std::string doc);
KeyDef pair(std::string_view name, std::string doc);
KeyDef path_data(std::string_view name, std::string doc);
KeyDef list(std::string_view name, std::string doc, KeyDef item, std::size_t max_items);
KeyDef object(std::string_view name, std::string doc, std::vector<KeyDef> keys = {});
KeyDef any_of(std::string_view name, std::string doc, std::vector<KeyDef> forms);

/// Either a list of up to `max_items` items, or a single item without brackets.
KeyDef one_or_more(std::string_view name, std::string doc, const KeyDef& item, std::size_t max_items);

// Many elements have these keys.
KeyDef id(std::string_view list, std::string_view example);
KeyDef when();
KeyDef liquid(std::string doc);
KeyDef tolerance();

}  // namespace key

inline constexpr std::array<std::string_view, 7> dye_names{"red",   "yellow", "blue", "orange",
                                                           "green", "purple", "clear"};

}  // namespace slosh::level
