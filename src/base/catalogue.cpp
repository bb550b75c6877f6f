#include "slosh/base/catalogue.h"

#include "slosh/base/error.h"
#include "slosh/base/plural_rule.h"
#include "slosh/base/text.h"

#include <algorithm>

namespace slosh {
inline namespace base {
namespace {

struct PoEntry {
    std::string context;
    std::string text;
    std::string plural;
    std::vector<std::string> forms;
    bool is_fuzzy = false;
    bool has_text = false;
    int line = 0;
};

class PoReader {
public:
    explicit PoReader(const std::string& file_name) : file_name_(file_name) {}

    std::vector<PoEntry> read(std::string_view text) {
        if (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark))
            text.remove_prefix(mark.size());
        while (!text.empty()) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            ++line_;
            read_line(trimmed(text.substr(0, end)));
            text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
        }
        if (entries_.back().has_text && entries_.back().forms.empty()) fail("the last msgid has no msgstr");
        return std::move(entries_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(ErrorCode::syntax, "{}:{}: {}", file_name_, line_, cause);
    }

    // Returns the entry that a comment, a msgctxt or a msgid belongs to.
    PoEntry& entry_at_start() {
        if (!entries_.back().forms.empty()) entries_.emplace_back();
        return entries_.back();
    }

    void read_line(std::string_view line) {
        if (line.empty()) return;
        if (line.starts_with('#')) {
            // A flag before an obsolete entry is that entry's.
            bool& is_fuzzy = entry_at_start().is_fuzzy;
            is_fuzzy = !line.starts_with("#~") &&
                       (is_fuzzy || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos));
            target_ = nullptr;
            return;
        }
        const std::size_t quote = line.find('"');
        if (quote == std::string_view::npos) fail("expected text in straight double quotes");
        if (quote > 0) begin_field(trimmed(line.substr(0, quote)));
        if (target_ == nullptr) fail("expected msgid or msgstr before this text");
        append_unquoted(line.substr(quote + 1));
    }

    void begin_field(std::string_view keyword) {
        const PoEntry& last = entries_.back();
        if (keyword == "msgctxt" || keyword == "msgid") {
            PoEntry& entry = entry_at_start();
            if (entry.has_text) fail("the msgid before this has no msgstr");
            entry.has_text = keyword == "msgid";
            entry.line = line_;
            target_ = entry.has_text ? &entry.text : &entry.context;
        } else if (last.has_text && last.forms.empty() && keyword == "msgid_plural") {
            target_ = &entries_.back().plural;
        } else if (last.has_text &&
                   (last.plural.empty() ? keyword == "msgstr" && last.forms.empty()
                                        : keyword == fmt::format("msgstr[{}]", last.forms.size()))) {
            target_ = &entries_.back().forms.emplace_back();
        } else {
            fail(in_quotes(keyword) + " is not expected here");
        }
    }

    void append_unquoted(std::string_view text) {
        constexpr std::string_view escapes = R"(nrt"\)";
        constexpr std::string_view meanings = "\n\r\t\"\\";
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] == '"' && i + 1 == text.size()) return;
            if (text[i] == '"') fail(R"(write a quote inside the text as \")");
            const bool is_escape = text[i] == '\\' && i + 1 < text.size();
            const std::size_t escape = is_escape ? escapes.find(text[++i]) : 0;
            if (escape == std::string_view::npos) fail(R"(write a backslash as \\)");
            *target_ += is_escape ? meanings[escape] : text[i];
        }
        fail("the closing quote is missing");
    }

    const std::string& file_name_;
    std::vector<PoEntry> entries_{1};
    std::string* target_ = nullptr;
    int line_ = 0;
};

}  // namespace

Catalogue::Catalogue(std::string_view bytes, const std::string& file_name) {
    const std::optional<std::string> text = decode_text(bytes);
    if (!text) throw Error(ErrorCode::not_unicode, "{}: {}", file_name, not_unicode_message);
    for (PoEntry& entry : PoReader(file_name).read(*text)) {
        if (entry.forms.empty()) continue;
        constexpr std::string_view rule_key = "plural=";
        if (const std::size_t at = entry.forms[0].find(rule_key);
            entry.text.empty() && at != std::string::npos) {
            plural_rule_ = entry.forms[0].substr(at + rule_key.size());
            plural_rule_ = plural_rule_.substr(0, plural_rule_.find_first_of(";\n"));
            if (!plural_form_of(plural_rule_, 1))
                throw Error(ErrorCode::syntax, "{}:{}: the rule of Plural-Forms cannot be read", file_name,
                            entry.line);
        }
        if (entry.text.empty() || entry.is_fuzzy || entry.forms[0].empty()) continue;
        if (!forms_.try_emplace({entry.context, entry.text}, std::move(entry.forms)).second)
            throw Error(ErrorCode::repeated_key, "{}:{}: {} is translated twice", file_name, entry.line,
                        in_quotes(entry.text));
    }
}

std::optional<std::string_view> Catalogue::find(std::string_view context, std::string_view text,
                                                std::optional<std::uint64_t> count) const {
    const auto found = forms_.find({std::string(context), std::string(text)});
    if (found == forms_.end()) return std::nullopt;
    const std::uint64_t form = count ? plural_form_of(plural_rule_, *count).value_or(0) : 0;
    if (form >= found->second.size()) return std::nullopt;
    return found->second[static_cast<std::size_t>(form)];
}

}  // namespace base
}  // namespace slosh
