#include "plain_json.h"

#include "slosh/core/text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace slosh {
namespace {

using namespace std::string_view_literals;

bool take(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

// Rewrites lenient JSON in one pass. Comments and trailing commas become spaces.
class Tidier {
public:
    explicit Tidier(std::string_view text) : rest_(text) {}

    std::string run() {
        while (!rest_.empty()) {
            if (take_blank()) continue;
            const char next = rest_.front();
            if (comma_ && (next == ']' || next == '}')) plain_[*comma_] = ' ';
            const bool after_value = last_ != '[' && last_ != '{' && last_ != ',';
            comma_ = next == ',' && after_value ? std::optional(plain_.size()) : std::nullopt;
            last_ = next;
            if (next == '"') {
                copy_string();
            } else if (take(rest_, "\u2212")) {
                plain_ += '-';
            } else if (!copy_number()) {
                copy(1);
            }
        }
        return std::move(plain_);
    }

private:
    bool take_blank() {
        // These are no-break and thin spaces, the byte order mark, and the DOS end-of-file mark.
        constexpr std::array odd_spaces{"\u00A0"sv, "\u202F"sv, "\u2009"sv, "\u200B"sv,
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
        for (const std::string_view space : odd_spaces) {
            if (rest_.starts_with(space)) size = space.size();
        }
        for (const char c : rest_.substr(0, size)) plain_ += c == '\n' ? '\n' : ' ';
        rest_.remove_prefix(size);
        return size > 0;
    }

    void copy_string() {
        copy(1);
        while (!rest_.empty() && rest_.front() != '"' && rest_.front() != '\n') {
            if (take(rest_, "\t")) {
                plain_ += ' ';
            } else {
                copy(rest_.front() == '\\' ? 2 : 1);
            }
        }
        copy(1);
    }

    bool copy_number() {
        std::string_view after = rest_;
        if (!take_number(after)) return false;
        std::string_view number = rest_.substr(0, rest_.size() - after.size());
        rest_ = after;
        take(number, "+");
        for (std::size_t i = 0; i < number.size(); ++i) {
            const bool point = number[i] == '.';
            if (point && (i == 0 || !is_digit(number[i - 1]))) plain_ += '0';
            plain_ += number[i];
            if (point && (i + 1 == number.size() || !is_digit(number[i + 1]))) plain_ += '0';
        }
        return true;
    }

    void copy(std::size_t count) {
        plain_ += rest_.substr(0, count);
        rest_.remove_prefix(std::min(count, rest_.size()));
    }

    std::string_view rest_;
    std::string plain_;
    std::optional<std::size_t> comma_;  ///< The position of a comma that may turn out to be trailing.
    char last_ = ',';
};

}  // namespace

std::string to_plain_json(std::string_view text) {
    return Tidier(text).run();
}

}  // namespace slosh
