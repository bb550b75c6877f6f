#include "level/json/json_document.h"
#include "level/json/trivia.h"
#include "slosh/base/text.h"
#include "slosh/level/json/lossless_json.h"

#include <algorithm>

namespace slosh::level {
namespace {

constexpr std::string_view minus_sign = "\u2212";

// Walks the text together with its parsed nodes, and attaches Trivia to each node. The text has already been
// parsed, so no errors are possible.
class TriviaParser {
public:
    explicit TriviaParser(std::string_view text) : rest_(text) {}

    void parse_root(Node& root, Trivia trivia) {
        trivia.leading = take_whitespace();
        parse_value(root, trivia);
        trivia.before_comma = rest_;
        root.trivia = std::make_shared<Trivia>(std::move(trivia));
    }

private:
    void parse_value(Node& node, Trivia& trivia) {
        trivia.parsed = {node.kind, node.line, node.number, node.text, node.key};
        if (!node.is_list() && !node.is_object()) {
            trivia.value = take_token();
            return;
        }
        take(1);
        trivia.after_open = take_rest_of_line();
        for (Node& child : node.children) trivia.trailing_comma = parse_item(node, child);
        trivia.before_close = take_whitespace();
        take(1);
    }

    // Returns whether a comma follows.
    bool parse_item(const Node& parent, Node& child) {
        Trivia trivia;
        trivia.is_first = &child == parent.children.data();
        trivia.leading = take_whitespace();
        if (parent.is_object()) {
            const std::string_view start = rest_;
            take_token();
            take_whitespace();
            take(1);
            take_whitespace();
            trivia.key = start.substr(0, start.size() - rest_.size());
        }
        parse_value(child, trivia);
        const bool comma = TriviaParser(rest_).is_at_comma();
        if (comma) {
            trivia.before_comma = take_whitespace();
            take(1);
        }
        trivia.trailing = take_rest_of_line();
        child.trivia = std::make_shared<Trivia>(std::move(trivia));
        return comma;
    }

    bool is_at_comma() {
        take_whitespace();
        return rest_.starts_with(',');
    }

    // Outside strings, every non-ASCII character is either a kind of space or a minus sign.
    std::size_t whitespace_size_at(std::size_t at) const {
        const std::string_view here = rest_.substr(at);
        if (here.empty() || here.starts_with(minus_sign)) return 0;
        if (here.starts_with("//")) return std::min(here.find_first_of("\r\n"), here.size());
        if (here.starts_with("/*")) return here.find("*/", 2) + 2;
        return is_space(here[0]) || here[0] == '\x1A' || static_cast<unsigned char>(here[0]) >= 0x80 ? 1 : 0;
    }

    std::string_view take_whitespace() {
        std::size_t size = 0;
        while (whitespace_size_at(size) > 0) size += whitespace_size_at(size);
        return take(size);
    }

    // Consumes the rest of the line if it is only whitespace and comments. Otherwise it consumes nothing.
    std::string_view take_rest_of_line() {
        for (std::size_t size = 0; whitespace_size_at(size) > 0; size += whitespace_size_at(size)) {
            if (rest_[size] == '\r' || rest_[size] == '\n') return take(size);
        }
        return {};
    }

    std::string_view take_token() {
        std::size_t size = rest_.starts_with(minus_sign) ? minus_sign.size() : 1;
        if (rest_.starts_with('"')) {
            while (rest_[size] != '"') size += rest_[size] == '\\' ? 2 : 1;
            return take(size + 1);
        }
        while (size < rest_.size() && whitespace_size_at(size) == 0 && !ends_token(rest_[size]))
            size += rest_.substr(size).starts_with(minus_sign) ? minus_sign.size() : 1;
        return take(size);
    }

    static bool ends_token(char c) { return c == ',' || c == ']' || c == '}'; }

    std::string_view take(std::size_t size) {
        return std::exchange(rest_, rest_.substr(size)).substr(0, size);
    }

    std::string_view rest_;
};

}  // namespace

Node parse_json(std::string_view bytes, const std::string& file_name) {
    return parse_json_document(bytes, file_name).root;
}

Node parse_lossless(std::string_view bytes, const std::string& file_name) {
    const std::string text = decode_to_utf8(bytes, file_name);
    Node root = parse_json(text, file_name);
    Trivia file_trivia;
    if (const std::size_t end = text.find_first_of("\r\n");
        end != std::string_view::npos && text[end] == '\r')
        file_trivia.line_end = text[end + 1] == '\n' ? "\r\n" : "\r";
    TriviaParser(text).parse_root(root, std::move(file_trivia));
    return root;
}

}  // namespace slosh::level
