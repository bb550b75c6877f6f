#pragma once

#include "slosh/core/vec.h"

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace slosh {

struct Spelling;

/// A JSON value. Its getters are as lenient as the reader, and give nothing where that would refuse.
struct Node {
    enum class Kind : std::uint8_t { null, boolean, number, text, list, object };

    Kind kind = Kind::null;
    int line = 1;
    double number = 0;
    std::string text{};

    /// As typed, where this is a member of an object. An item that a copy of a group put in a list has the
    /// path that it came by.
    std::string key{};
    std::vector<Node> children{};
    std::shared_ptr<const Spelling> spelling{};  ///< Only from `read_as_typed`.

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

    /// Keys match in any letter case. One whose value is null counts as absent.
    const Node* find(std::string_view name) const;
    Node* find(std::string_view name);

    /// Null where it is absent.
    const Node& operator[](std::string_view name) const;

    /// Of a list.
    std::span<const Node> items() const { return is_list() ? std::span(children) : std::span<const Node>(); }
    std::span<Node> items() { return is_list() ? std::span(children) : std::span<Node>(); }

    // These keep as much as they can of how all was typed.
    void assign(Node value);
    Node& set(std::string_view name, Node value);
    void erase(std::string_view name);
    void erase_at(std::size_t index);

    /// For one that is to go elsewhere. It keeps its comments, but not its indent or those above it.
    void forget_place();

    /// Without its key, its comments or its layout.
    Node bare() const;
};

/// "Max Tilt", "max-tilt" and "maxTilt" all mean max_tilt.
bool same_name(std::string_view typed, std::string_view name);

}  // namespace slosh
