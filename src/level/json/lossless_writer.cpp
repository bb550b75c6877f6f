// This file writes a tree of Nodes as JSON. An unchanged value reuses the text in its Trivia. A new or moved
// node copies the layout of its siblings, on one line or on several.

#include "level/json/trivia.h"
#include "slosh/base/text.h"
#include "slosh/level/json/lossless_json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace slosh::level {
namespace {

constexpr std::string_view line_ends = "\r\n";

bool has_line_end(std::string_view whitespace) {
    return whitespace.find_first_of(line_ends) != std::string_view::npos;
}

bool has_comment(std::string_view whitespace) {
    return whitespace.find('/') != std::string_view::npos;
}

std::string indent_of_last_line(std::string_view text) {
    text.remove_prefix(text.find_last_of(line_ends) + 1);
    return std::string(text.substr(0, text.find_first_not_of(" \t")));
}

// Returns a node's trivia, or null if the node is new or was moved.
const Trivia* trivia_if_in_place(const Node& node) {
    return node.trivia && node.trivia->in_place ? node.trivia.get() : nullptr;
}

bool is_list_of_objects(const Node& node) {
    return !node.items().empty() && node.children.front().is_object();
}

// Writes the text of one file.
class JsonWriter {
public:
    explicit JsonWriter(const Trivia& file_trivia) : file_trivia_(file_trivia) {}

    std::string write(const Node& root) {
        text_ = file_trivia_.leading;
        write_value(root, true);
        return text_ + file_trivia_.before_comma;
    }

private:
    void write_value(const Node& node, bool is_root = false) {
        const Trivia* const original =
            node.trivia && node.trivia->parsed.kind == node.kind ? node.trivia.get() : nullptr;
        if (node.is_list() || node.is_object()) return write_container(node, original, is_root);
        if (original != nullptr && original->parsed.number == node.number &&
            original->parsed.text == node.text) {
            text_ += original->value;
        } else if (node.kind == Node::Kind::text) {
            text_ += quoted(node.text);
        } else if (node.kind == Node::Kind::number) {
            text_ += fmt::format("{}", node.number + 0.0);
        } else {
            text_ += node.kind == Node::Kind::null ? "null" : node.as_flag() ? "true" : "false";
        }
    }

    void write_container(const Node& node, const Trivia* original, bool is_root) {
        const std::size_t open_position = text_.size();
        text_ += node.is_list() ? '[' : '{';
        if (original != nullptr) write_trailing(original->after_open);
        bool multiline = false;
        std::optional<std::string> new_leading;
        for (const Node& child : node.children) {
            const bool first = &child == node.children.data();
            if (trivia_if_in_place(child) == nullptr && !new_leading)
                new_leading = new_line_in(node, open_position, is_root);
            const std::string leading = leading_of(child, first, new_leading.value_or(""));
            multiline = multiline || (first && has_line_end(leading));
            write_whitespace(leading);
            write_item(child, node.is_object(),
                       &child != &node.children.back() || (original != nullptr && original->trailing_comma));
        }
        // A list that was empty has no layout to preserve.
        const bool keep_closing = original != nullptr && (!original->before_close.empty() || !multiline ||
                                                          node.children.front().trivia);
        write_whitespace(keep_closing ? original->before_close
                         : multiline  ? new_line_indented_as(open_position)
                                      : "");
        text_ += node.is_list() ? ']' : '}';
    }

    void write_item(const Node& node, bool has_key, bool comma) {
        const Trivia* const original = node.trivia.get();
        if (has_key)
            text_ += original != nullptr && original->parsed.key == node.key && !original->key.empty()
                         ? original->key
                         : quoted(node.key) + ": ";
        write_value(node);
        if (original != nullptr) text_ += original->before_comma;
        if (comma) text_ += ',';
        if (original != nullptr) write_trailing(original->trailing);
    }

    static std::string leading_of(const Node& node, bool first, const std::string& new_line) {
        const Trivia* const original = trivia_if_in_place(node);
        if (original != nullptr && (original->is_first == first || has_line_end(original->leading) ||
                                    has_comment(original->leading)))
            return original->leading;
        if (original == nullptr && !new_line.empty()) return new_line;
        return first ? "" : " ";
    }

    // Returns the line end and indentation for a new child, or nothing if the child stays on the same line.
    std::string new_line_in(const Node& node, std::size_t open_position, bool is_root) const {
        const Trivia* sample = nullptr;
        bool shares_lines = false;
        for (const Node& child : node.children) {
            const Trivia* const original = trivia_if_in_place(child);
            if (original != nullptr && has_line_end(original->leading)) sample = original;
            shares_lines = shares_lines || (original != nullptr && !has_line_end(original->leading));
        }
        const auto holds_elements = [](const Node& child) {
            return is_list_of_objects(child) && child.key != "shapes";
        };
        const bool multiline =
            is_root || is_list_of_objects(node) || (sample != nullptr && !shares_lines) ||
            (node.is_object() && std::any_of(node.children.begin(), node.children.end(), holds_elements));
        if (!multiline) return "";
        return sample != nullptr ? std::string(file_trivia_.line_end) + indent_of_last_line(sample->leading)
                                 : new_line_indented_as(open_position) + "  ";
    }

    std::string new_line_indented_as(std::size_t position) const {
        return std::string(file_trivia_.line_end) +
               indent_of_last_line(std::string_view(text_).substr(0, position));
    }

    void write_trailing(const std::string& text) {
        text_ += text;
        in_comment_ = text.find("//") != std::string::npos;
    }

    // After a line comment this starts a new line, or the text that follows would become part of the comment.
    void write_whitespace(const std::string& text) {
        if (std::exchange(in_comment_, false) && text.find_first_of(line_ends) != 0)
            text_ += new_line_indented_as(text_.size());
        text_ += text;
    }

    static std::string quoted(const std::string& text) {
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    const Trivia& file_trivia_;
    std::string text_;
    bool in_comment_ = false;
};

}  // namespace

void preserve_leading_comments(Node& parent, std::size_t index) {
    const Trivia* const erased = parent.children[index].trivia.get();
    if (erased == nullptr || !has_comment(erased->leading) || !has_line_end(erased->leading)) return;
    const auto next =
        std::find_if(parent.children.begin() + static_cast<std::ptrdiff_t>(index) + 1, parent.children.end(),
                     [](const Node& child) { return trivia_if_in_place(child) != nullptr; });
    Node& receiver = next != parent.children.end() ? *next : parent;
    if (!receiver.trivia) return;
    Trivia trivia = *receiver.trivia;
    std::string& whitespace = &receiver == &parent ? trivia.before_close : trivia.leading;
    std::string_view comments = erased->leading;
    while (whitespace.find_first_of(line_ends) == 0 && is_space(comments.back())) comments.remove_suffix(1);
    whitespace.insert(0, comments);
    receiver.trivia = std::make_shared<Trivia>(std::move(trivia));
}

std::string write_json(const Node& root) {
    Trivia new_file;
    new_file.before_comma = "\n";
    const Trivia& file_trivia = root.trivia ? *root.trivia : new_file;
    return JsonWriter(file_trivia).write(root);
}

}  // namespace slosh::level
