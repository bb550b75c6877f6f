#include "document.h"
#include "slosh/core/text.h"
#include "slosh/level/typed.h"
#include "spelling.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr std::string_view minus_sign = "\u2212";

// Walks the text together with its parsed nodes, and attaches Trivia to each node. The text has already been
// parsed, so no errors are possible.
class Speller {
public:
    explicit Speller(std::string_view text) : rest_(text) {}

    void spell_root(Node& root, Spelling spelling) {
        spelling.lead = blanks();
        value(root, spelling);
        spelling.gap = rest_;
        root.spelling = std::make_shared<Spelling>(std::move(spelling));
    }

private:
    void value(Node& node, Spelling& spelling) {
        spelling.meant = {node.kind, node.line, node.number, node.text, node.key};
        if (!node.is_list() && !node.is_object()) {
            spelling.value = word();
            return;
        }
        take(1);
        spelling.opening = rest_of_line();
        for (Node& child : node.children) spelling.last_comma = item(node, child);
        spelling.closing = blanks();
        take(1);
    }

    // Returns whether a comma follows.
    bool item(const Node& holder, Node& child) {
        Spelling spelling;
        spelling.first = &child == holder.children.data();
        spelling.lead = blanks();
        if (holder.is_object()) {
            const std::string_view start = rest_;
            word();
            blanks();
            take(1);
            blanks();
            spelling.key = start.substr(0, start.size() - rest_.size());
        }
        value(child, spelling);
        const bool comma = Speller(rest_).is_at_comma();
        if (comma) {
            spelling.gap = blanks();
            take(1);
        }
        spelling.remark = rest_of_line();
        child.spelling = std::make_shared<Spelling>(std::move(spelling));
        return comma;
    }

    bool is_at_comma() {
        blanks();
        return rest_.starts_with(',');
    }

    // Outside strings, every non-ASCII character is either a kind of space or a minus sign.
    std::size_t blank_at(std::size_t at) const {
        const std::string_view here = rest_.substr(at);
        if (here.empty() || here.starts_with(minus_sign)) return 0;
        if (here.starts_with("//")) return std::min(here.find_first_of("\r\n"), here.size());
        if (here.starts_with("/*")) return here.find("*/", 2) + 2;
        return is_space(here[0]) || here[0] == '\x1A' || static_cast<unsigned char>(here[0]) >= 0x80 ? 1 : 0;
    }

    std::string_view blanks() {
        std::size_t size = 0;
        while (blank_at(size) > 0) size += blank_at(size);
        return take(size);
    }

    // Consumes the rest of the line if it is only whitespace and comments. Otherwise it consumes nothing.
    std::string_view rest_of_line() {
        for (std::size_t size = 0; blank_at(size) > 0; size += blank_at(size)) {
            if (rest_[size] == '\r' || rest_[size] == '\n') return take(size);
        }
        return {};
    }

    std::string_view word() {
        std::size_t size = rest_.starts_with(minus_sign) ? minus_sign.size() : 1;
        if (rest_.starts_with('"')) {
            while (rest_[size] != '"') size += rest_[size] == '\\' ? 2 : 1;
            return take(size + 1);
        }
        while (size < rest_.size() && blank_at(size) == 0 && !ends_word(rest_[size]))
            size += rest_.substr(size).starts_with(minus_sign) ? minus_sign.size() : 1;
        return take(size);
    }

    static bool ends_word(char c) { return c == ',' || c == ']' || c == '}'; }

    std::string_view take(std::size_t size) {
        return std::exchange(rest_, rest_.substr(size)).substr(0, size);
    }

    std::string_view rest_;
};

}  // namespace

Node read_plainly(std::string_view bytes, const std::string& file_name) {
    return parse_document(bytes, file_name).root;
}

Node read_as_typed(std::string_view bytes, const std::string& file_name) {
    const std::string text = text_in(bytes, file_name);
    Node root = read_plainly(text, file_name);
    Spelling file;
    if (const std::size_t end = text.find_first_of("\r\n");
        end != std::string_view::npos && text[end] == '\r')
        file.line_end = text[end + 1] == '\n' ? "\r\n" : "\r";
    Speller(text).spell_root(root, std::move(file));
    return root;
}

}  // namespace slosh
