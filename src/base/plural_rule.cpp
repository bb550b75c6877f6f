#include "slosh/base/plural_rule.h"

#include "slosh/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace slosh {
inline namespace base {
namespace {

constexpr std::size_t max_rule_length = 500;  // This bounds the depth of recursion too.

struct BinaryOperator {
    std::string_view sign;
    int precedence;
    std::uint64_t (*apply)(std::uint64_t, std::uint64_t);
};

using Count = std::uint64_t;

// A sign comes before any that it begins with.
constexpr std::array<BinaryOperator, 13> binary_operators{{
    {"||", 1, [](Count a, Count b) -> Count { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Count a, Count b) -> Count { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Count a, Count b) -> Count { return a == b ? 1 : 0; }},
    {"!=", 3, [](Count a, Count b) -> Count { return a != b ? 1 : 0; }},
    {"<=", 4, [](Count a, Count b) -> Count { return a <= b ? 1 : 0; }},
    {">=", 4, [](Count a, Count b) -> Count { return a >= b ? 1 : 0; }},
    {"<", 4, [](Count a, Count b) -> Count { return a < b ? 1 : 0; }},
    {">", 4, [](Count a, Count b) -> Count { return a > b ? 1 : 0; }},
    {"+", 5, [](Count a, Count b) { return a + b; }},
    {"-", 5, [](Count a, Count b) { return a - b; }},
    {"*", 6, [](Count a, Count b) { return a * b; }},
    {"/", 6, [](Count a, Count b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Count a, Count b) { return b == 0 ? 0 : a % b; }},
}};

// Evaluates the part of C that gettext allows, as it reads it.
class RuleEvaluator {
public:
    RuleEvaluator(std::string_view expression, Count n) : rest_(expression), n_(n) {}

    std::optional<Count> result() {
        const Count value = choice();
        return is_valid_ && trimmed(rest_).empty() ? std::optional(value) : std::nullopt;
    }

private:
    bool take(std::string_view sign) {
        rest_ = trimmed(rest_);
        const bool found = rest_.starts_with(sign);
        if (found) rest_.remove_prefix(sign.size());
        return found;
    }

    void expect(std::string_view sign) { is_valid_ = take(sign) && is_valid_; }

    Count choice() {
        const Count condition = operation(1);
        if (!take("?")) return condition;
        const Count if_true = choice();
        expect(":");
        const Count if_false = choice();
        return condition != 0 ? if_true : if_false;
    }

    Count operation(int min_precedence) {
        for (Count value = operand();;) {
            const auto* const next = std::find_if(
                binary_operators.begin(), binary_operators.end(), [&](const BinaryOperator& each) {
                    return each.precedence >= min_precedence && take(each.sign);
                });
            if (next == binary_operators.end()) return value;
            value = next->apply(value, operation(next->precedence + 1));
        }
    }

    Count operand() {
        if (take("n")) return n_;
        if (take("!")) return operand() == 0 ? 1 : 0;
        if (take("(")) {
            const Count value = choice();
            expect(")");
            return value;
        }
        Count value = 0;
        const std::from_chars_result read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        is_valid_ = is_valid_ && read.ec == std::errc();
        rest_.remove_prefix(read.ptr - rest_.data());
        return value;
    }

    std::string_view rest_;
    Count n_;
    bool is_valid_ = true;
};

}  // namespace

std::optional<std::uint64_t> plural_form_of(std::string_view expression, std::uint64_t n) {
    return expression.size() > max_rule_length ? std::nullopt : RuleEvaluator(expression, n).result();
}

}  // namespace base
}  // namespace slosh
