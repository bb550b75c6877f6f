// This file writes a tree of Nodes as JSON. An unchanged value reuses the text in its Trivia. A new or moved
// node copies the layout of its siblings, on one line or on several.

#include "slosh/core/text.h"
#include "slosh/level/typed.h"
#include "spelling.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace slosh {
namespace {

constexpr std::string_view line_ends = "\r\n";

bool has_line_end(std::string_view blanks) {
    return blanks.find_first_of(line_ends) != std::string_view::npos;
}

bool has_comment(std::string_view blanks) {
    return blanks.find('/') != std::string_view::npos;
}

std::string indent_of_last_line(std::string_view text) {
    text.remove_prefix(text.find_last_of(line_ends) + 1);
    return std::string(text.substr(0, text.find_first_not_of(" \t")));
}

// Returns a node's trivia, or null if the node is new or was moved.
const Spelling* place_of(const Node& node) {
    return node.spelling && node.spelling->placed ? node.spelling.get() : nullptr;
}

bool lists_objects(const Node& node) {
    return !node.items().empty() && node.children.front().is_object();
}

// Writes the text of one file.
class Typist {
public:
    explicit Typist(const Spelling& file) : file_(file) {}

    std::string type(const Node& root) {
        text_ = file_.lead;
        value(root, true);
        return text_ + file_.gap;
    }

private:
    void value(const Node& node, bool is_root = false) {
        const Spelling* const was =
            node.spelling && node.spelling->meant.kind == node.kind ? node.spelling.get() : nullptr;
        if (node.is_list() || node.is_object()) return brackets(node, was, is_root);
        if (was != nullptr && was->meant.number == node.number && was->meant.text == node.text) {
            text_ += was->value;
        } else if (node.kind == Node::Kind::text) {
            text_ += quoted(node.text);
        } else if (node.kind == Node::Kind::number) {
            text_ += fmt::format("{}", node.number + 0.0);
        } else {
            text_ += node.kind == Node::Kind::null ? "null" : node.as_flag() ? "true" : "false";
        }
    }

    void brackets(const Node& node, const Spelling* was, bool is_root) {
        const std::size_t opened = text_.size();
        text_ += node.is_list() ? '[' : '{';
        if (was != nullptr) remark(was->opening);
        bool tall = false;
        std::optional<std::string> new_lead;
        for (const Node& child : node.children) {
            const bool first = &child == node.children.data();
            if (place_of(child) == nullptr && !new_lead) new_lead = new_line_in(node, opened, is_root);
            const std::string lead = lead_of(child, first, new_lead.value_or(""));
            tall = tall || (first && has_line_end(lead));
            blanks(lead);
            item(child, node.is_object(),
                 &child != &node.children.back() || (was != nullptr && was->last_comma));
        }
        // A list that was empty has no layout to preserve.
        const bool as_typed =
            was != nullptr && (!was->closing.empty() || !tall || node.children.front().spelling);
        blanks(as_typed ? was->closing : tall ? line_like(opened) : "");
        text_ += node.is_list() ? ']' : '}';
    }

    void item(const Node& node, bool keyed, bool comma) {
        const Spelling* const was = node.spelling.get();
        if (keyed)
            text_ += was != nullptr && was->meant.key == node.key && !was->key.empty()
                         ? was->key
                         : quoted(node.key) + ": ";
        value(node);
        if (was != nullptr) text_ += was->gap;
        if (comma) text_ += ',';
        if (was != nullptr) remark(was->remark);
    }

    static std::string lead_of(const Node& node, bool first, const std::string& new_line) {
        const Spelling* const was = place_of(node);
        if (was != nullptr && (was->first == first || has_line_end(was->lead) || has_comment(was->lead)))
            return was->lead;
        if (was == nullptr && !new_line.empty()) return new_line;
        return first ? "" : " ";
    }

    // Returns the line end and indentation for a new child, or nothing if the child stays on the same line.
    std::string new_line_in(const Node& node, std::size_t opened, bool is_root) const {
        const Spelling* sample = nullptr;
        bool crowded = false;
        for (const Node& child : node.children) {
            const Spelling* const was = place_of(child);
            if (was != nullptr && has_line_end(was->lead)) sample = was;
            crowded = crowded || (was != nullptr && !has_line_end(was->lead));
        }
        const auto holds_things = [](const Node& child) {
            return lists_objects(child) && child.key != "shapes";
        };
        const bool tall =
            is_root || lists_objects(node) || (sample != nullptr && !crowded) ||
            (node.is_object() && std::any_of(node.children.begin(), node.children.end(), holds_things));
        if (!tall) return "";
        return sample != nullptr ? std::string(file_.line_end) + indent_of_last_line(sample->lead)
                                 : line_like(opened) + "  ";
    }

    std::string line_like(std::size_t place) const {
        return std::string(file_.line_end) + indent_of_last_line(std::string_view(text_).substr(0, place));
    }

    void remark(const std::string& text) {
        text_ += text;
        in_comment_ = text.find("//") != std::string::npos;
    }

    // After a line comment this starts a new line, or the text that follows would become part of the comment.
    void blanks(const std::string& text) {
        if (std::exchange(in_comment_, false) && text.find_first_of(line_ends) != 0)
            text_ += line_like(text_.size());
        text_ += text;
    }

    static std::string quoted(const std::string& text) {
        return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }

    const Spelling& file_;
    std::string text_;
    bool in_comment_ = false;
};

}  // namespace

void hand_on_comments(Node& parent, std::size_t index) {
    const Spelling* const gone = parent.children[index].spelling.get();
    if (gone == nullptr || !has_comment(gone->lead) || !has_line_end(gone->lead)) return;
    const auto next =
        std::find_if(parent.children.begin() + static_cast<std::ptrdiff_t>(index) + 1, parent.children.end(),
                     [](const Node& child) { return place_of(child) != nullptr; });
    Node& heir = next != parent.children.end() ? *next : parent;
    if (!heir.spelling) return;
    Spelling spelling = *heir.spelling;
    std::string& blanks = &heir == &parent ? spelling.closing : spelling.lead;
    std::string_view comments = gone->lead;
    while (blanks.find_first_of(line_ends) == 0 && is_space(comments.back())) comments.remove_suffix(1);
    blanks.insert(0, comments);
    heir.spelling = std::make_shared<Spelling>(std::move(spelling));
}

std::string bytes_of(const Node& root) {
    Spelling new_file;
    new_file.gap = "\n";
    const Spelling& file = root.spelling ? *root.spelling : new_file;
    return Typist(file).type(root);
}

}  // namespace slosh
