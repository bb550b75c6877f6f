#include "level/json/json_document.h"

#include "level/json/json_normalizer.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace slosh::level {
namespace {

using Json = nlohmann::json;

// Builds nodes from the events of the SAX parser. The position of the stream gives the current line.
class NodeBuilder final : public nlohmann::json_sax<Json> {
public:
    NodeBuilder(const std::string& text, const std::string& file_name)
        : text_(text), file_name_(file_name), stream_(text) {}

    Node build() {
        if (const std::size_t zero = text_.find('\0'); zero != std::string::npos) {
            fail(ErrorCode::not_unicode, line_at(zero),
                 "it holds a zero byte; if it is text, save it as UTF-8");
        }
        Json::sax_parse(stream_, this);
        return std::move(root_);
    }

    bool null() override { return add(Node::Kind::null); }
    bool boolean(bool value) override { return add(Node::Kind::boolean, value ? 1 : 0); }
    bool number_integer(std::int64_t value) override {
        return add(Node::Kind::number, static_cast<double>(value));
    }
    bool number_unsigned(std::uint64_t value) override {
        return add(Node::Kind::number, static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*typed*/) override {
        return add(Node::Kind::number, value);
    }
    bool string(std::string& value) override { return add(Node::Kind::text, 0, std::move(value)); }
    bool binary(Json::binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add(Node::Kind::object); }
    bool start_array(std::size_t /*size*/) override { return add(Node::Kind::list); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        key_ = std::move(name);
        key_line_ = current_line();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
        const std::size_t at = std::min(position, text_.size()) - 1;
        const bool at_end = position > text_.size();
        const int line = line_at(at_end ? text_.find_last_not_of(" \n") : at);
        fail(ErrorCode::syntax, line, cause_of(at, at_end, token, error.what()));
    }

private:
    bool add(Node::Kind kind, double number = 0, std::string text = {}) {
        const bool member = !open_containers_.empty() && open_containers_.back()->kind == Node::Kind::object;
        const int line = member ? key_line_ : current_line();
        if (++values_ > limits::values) {
            fail(ErrorCode::over_limit, line,
                 fmt::format("more than the limit of {} values", limits::values));
        }
        Node& node = open_containers_.empty() ? root_ : open_containers_.back()->children.emplace_back();
        node = {kind, line, number, std::move(text), std::exchange(key_, {})};
        if (kind == Node::Kind::list || kind == Node::Kind::object) open_containers_.push_back(&node);
        if (open_containers_.size() > limits::nesting) {
            open_containers_.resize(2);
            fail(ErrorCode::over_limit, line,
                 fmt::format("nested deeper than the limit of {}", limits::nesting));
        }
        return true;
    }

    bool close() {
        open_containers_.pop_back();
        return true;
    }

    std::string cause_of(std::size_t at, bool at_end, std::string_view token,
                         std::string_view message) const {
        const auto mentions = [&](std::string_view words) {
            return message.find(words) != std::string_view::npos;
        };
        if (at_end && open_containers_.empty()) return "the file ends too soon";
        if (at_end) return fmt::format("the file ends before the {} is closed", innermost());
        if (mentions("overflow")) return fmt::format("the number {} is too large", in_quotes(token));
        if (follows_decimal_comma(at)) return "a decimal comma: write numbers with a point, as in 0.5";
        if (mentions("control character U+000A")) return "text must close with \" on the line where it opens";
        if (mentions("backslash")) return "a lone backslash in text: write / or \\\\";
        if (mentions("invalid string")) return "text holds a character that JSON does not allow";
        if (open_containers_.empty() && values_ > 0) return "something follows the closing bracket";

        const std::string_view here = std::string_view(text_).substr(at);
        if (here.starts_with("/*")) return "this comment is never closed with */";
        if (here.starts_with("'") || here.starts_with("“") || here.starts_with("”") ||
            here.starts_with("‘")) {
            return "keys and text need straight double quotes (\")";
        }
        if (mentions("invalid literal") || mentions("invalid number")) {
            const std::size_t start = text_.find_last_of(" \n,:[{", at - (at > 0 ? 1 : 0)) + 1;
            const std::string word = text_.substr(start, text_.find_first_of(" \n,:]}", start + 1) - start);
            return fmt::format("cannot read {}: keys and text need double quotes, and numbers take no unit",
                               in_quotes(word));
        }
        if (token.size() <= at && is_digit(text_[at]) && text_[at - token.size()] == '0') {
            return "a number may not start with a needless 0";
        }
        if (mentions("; expected ':'")) return "expected a colon after the key";
        if (mentions("object key")) return "expected a key in double quotes";
        if (!open_containers_.empty() && (mentions("; expected ']'") || mentions("; expected '}'"))) {
            return fmt::format("expected a comma, or the end of the {}", innermost());
        }
        return "expected a value";
    }

    bool follows_decimal_comma(std::size_t at) const {
        const std::size_t comma = text_.find_last_not_of("0123456789", at);
        return comma < at && comma > 0 && text_[comma] == ',' && is_digit(text_[comma - 1]);
    }

    std::string innermost() const {
        return fmt::format("{} from line {}", open_containers_.back()->kind == Node::Kind::list ? '[' : '{',
                           open_containers_.back()->line);
    }

    // The parser reads one character past a number, so the last character does not count.
    int current_line() {
        const std::streamoff read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        return line_at(static_cast<std::size_t>(read) - 1);
    }

    int line_at(std::size_t position) {
        if (position < counted_) std::tie(counted_, line_) = std::pair(0, 1);
        for (; counted_ < position; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    [[noreturn]] void fail(ErrorCode code, int line, std::string_view cause) const {
        std::string path;
        for (std::size_t i = 1; i < open_containers_.size(); ++i) {
            path = open_containers_[i - 1]->kind == Node::Kind::list
                       ? path_to(path, open_containers_[i - 1]->children.size() - 1)
                       : path_to(path, open_containers_[i]->key);
        }
        if (!key_.empty()) path = path_to(path, key_);
        throw ParseError(code, file_name_, line, path, cause);
    }

    const std::string& text_;
    const std::string& file_name_;
    std::istringstream stream_;
    Node root_;
    std::vector<Node*> open_containers_;
    std::string key_;
    int key_line_ = 1;
    std::size_t values_ = 0;
    std::size_t counted_ = 0;
    int line_ = 1;
};

std::string with_line_feeds(const std::string& text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        result += text[i] == '\r' ? '\n' : text[i];
    }
    return result;
}

}  // namespace

std::string decode_to_utf8(std::string_view bytes, const std::string& file_name) {
    std::optional<std::string> text = decode_text(bytes);
    if (!text) throw ParseError(ErrorCode::not_unicode, file_name, 1, "", not_unicode_message);
    return std::move(*text);
}

std::string path_to(const std::string& parent, std::string_view key) {
    const std::string shown = in_quotes(key);
    return fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", shown.substr(1, shown.size() - 2));
}

std::string path_to(const std::string& parent, std::size_t index) {
    return fmt::format("{}[{}]", parent, index);
}

JsonDocument parse_json_document(std::string_view bytes, const std::string& file_name) {
    const std::string text = normalize_json(with_line_feeds(decode_to_utf8(bytes, file_name)));
    if (trimmed(text).empty()) throw ParseError(ErrorCode::empty, file_name, 1, "", "the file is empty");
    return {file_name, NodeBuilder(text, file_name).build()};
}

}  // namespace slosh::level
