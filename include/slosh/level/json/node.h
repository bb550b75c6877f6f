#pragma once

#include "slosh/base/vec.h"

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace slosh::level {

struct Trivia;

/// A JSON value. Its getters accept the same input as the level reader. They return an empty value where the
/// reader would report an error.
struct Node {
    enum class Kind : std::uint8_t { null, boolean, number, text, list, object };

    Kind kind = Kind::null;
    int line = 1;
    double number = 0;
    std::string text{};

    /// For a member of an object, this is its key as written in the file. For a list item that came from a
    /// copy of a group, this is the JSON path that it came from.
    std::string key{};
    std::vector<Node> children{};
    std::shared_ptr<const Trivia> trivia{};  ///< Only `parse_lossless` sets this.

    static Node of(double value) { return {.kind = Kind::number, .number = value}; }
    static Node of(std::string_view value) { return {.kind = Kind::text, .text = std::string(value)}; }
    static Node of(DVec2 point) { return numbers({point.x, point.y}); }
    static Node flag(bool value) { return {.kind = Kind::boolean, .number = value ? 1.0 : 0.0}; }
    static Node numbers(std::initializer_list<double> values);
    static Node list(std::vector<Node> items = {}) {
        return {.kind = Kind::list, .children = std::move(items)};
    }
    static Node object(std::initializer_list<std::pair<std::string_view, Node>> members = {});

    bool is_list() const { return kind == Kind::list; }
    bool is_object() const { return kind == Kind::object; }

    std::optional<double> as_number() const;
    std::optional<DVec2> as_point() const;
    std::vector<double> as_numbers() const;
    std::string as_text() const;
    bool as_flag() const;

    /// Keys are case-insensitive. A key whose value is null counts as absent.
    const Node* find(std::string_view name) const;
    Node* find(std::string_view name);

    /// Returns a null node if the key is absent.
    const Node& operator[](std::string_view name) const;

    /// Returns the items of a list, or an empty span for any other value.
    std::span<const Node> items() const { return is_list() ? std::span(children) : std::span<const Node>(); }
    std::span<Node> items() { return is_list() ? std::span(children) : std::span<Node>(); }

    // These edits preserve as much of the original formatting as they can.
    void assign(Node value);
    Node& set(std::string_view name, Node value);
    void erase(std::string_view name);
    void erase_at(std::size_t index);

    /// Prepares a node to be moved elsewhere. It keeps its own comments, but loses its indentation and the
    /// comments above it.
    void clear_placement();

    /// Returns a copy without the key, the comments or the formatting.
    Node without_trivia() const;
};

/// Compares names loosely: "Max Tilt", "max-tilt" and "maxTilt" all match max_tilt.
bool same_name(std::string_view written, std::string_view name);

}  // namespace slosh::level
