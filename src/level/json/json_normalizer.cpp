#include "level/json/json_normalizer.h"

#include "slosh/base/text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace slosh::level {
namespace {

using namespace std::string_view_literals;

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

// Rewrites lenient JSON in one pass. Comments and trailing commas become spaces.
class JsonNormalizer {
public:
    explicit JsonNormalizer(std::string_view text) : rest_(text) {}

    std::string run() {
        while (!rest_.empty()) {
            if (take_whitespace()) continue;
            const char next = rest_.front();
            if (pending_comma_ && (next == ']' || next == '}')) output_[*pending_comma_] = ' ';
            const bool after_value = last_ != '[' && last_ != '{' && last_ != ',';
            pending_comma_ = next == ',' && after_value ? std::optional(output_.size()) : std::nullopt;
            last_ = next;
            if (next == '"') {
                copy_string();
            } else if (take_prefix(rest_, "\u2212")) {
                output_ += '-';
            } else if (!copy_number()) {
                copy(1);
            }
        }
        return std::move(output_);
    }

private:
    bool take_whitespace() {
        // These are no-break and thin spaces, the byte order mark, and the DOS end-of-file mark.
        constexpr std::array unusual_spaces{"\u00A0"sv, "\u202F"sv, "\u2009"sv, "\u200B"sv,
                                            "\u3000"sv, "\uFEFF"sv, "\x1A"sv};
        std::size_t size = is_space(rest_.front()) ? 1 : 0;
        if (rest_.starts_with("//")) size = std::min(rest_.find('\n'), rest_.size());
        if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos) {
                copy(rest_.size());
                return true;
            }
            size = end + 2;
        }
        for (const std::string_view space : unusual_spaces) {
            if (rest_.starts_with(space)) size = space.size();
        }
        for (const char c : rest_.substr(0, size)) output_ += c == '\n' ? '\n' : ' ';
        rest_.remove_prefix(size);
        return size > 0;
    }

    void copy_string() {
        copy(1);
        while (!rest_.empty() && rest_.front() != '"' && rest_.front() != '\n') {
            if (take_prefix(rest_, "\t")) {
                output_ += ' ';
            } else {
                copy(rest_.front() == '\\' ? 2 : 1);
            }
        }
        copy(1);
    }

    bool copy_number() {
        std::string_view after = rest_;
        if (!consume_number(after)) return false;
        std::string_view number = rest_.substr(0, rest_.size() - after.size());
        rest_ = after;
        take_prefix(number, "+");
        for (std::size_t i = 0; i < number.size(); ++i) {
            const bool point = number[i] == '.';
            if (point && (i == 0 || !is_digit(number[i - 1]))) output_ += '0';
            output_ += number[i];
            if (point && (i + 1 == number.size() || !is_digit(number[i + 1]))) output_ += '0';
        }
        return true;
    }

    void copy(std::size_t count) {
        output_ += rest_.substr(0, count);
        rest_.remove_prefix(std::min(count, rest_.size()));
    }

    std::string_view rest_;
    std::string output_;
    std::optional<std::size_t> pending_comma_;  ///< The position of a comma that may turn out to be trailing.
    char last_ = ',';
};

}  // namespace

std::string normalize_json(std::string_view text) {
    return JsonNormalizer(text).run();
}

}  // namespace slosh::level
