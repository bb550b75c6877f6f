#pragma once

#include "slosh/base/catalogue.h"

#include <fmt/format.h>
#include <functional>

// These functions put what a player reads into the player's language. tools/translations.py collects the
// literals that they are given. Only the game sets a catalogue, so the commands and the editor stay in
// English.

namespace slosh {
inline namespace base {

/// Words for the player that may arise before the language is known. They are translated when they are
/// called.
using Message = std::function<std::string()>;

/// Only the main thread may call this, or translate.
void set_catalogue(Catalogue catalogue);

/// The context tells apart texts that are alike in English.
std::string tr_in(std::string_view context, std::string_view text);

inline std::string tr(std::string_view text) {
    return tr_in("", text);
}

/// Translates a level's own words. `pack` is the catalogue that came with the level, or null.
std::string tr_level(std::string_view text, const Catalogue* pack);

// These mark a text in a table, which is translated where it is shown.
constexpr const char* for_tr(const char* text) {
    return text;
}
constexpr const char* for_tr_in(const char* /*context*/, const char* text) {
    return text;
}

/// `english` is the form of `text` that suits the count. It is used if the translation's placeholders are
/// wrong.
std::string format_translation(std::string_view text, std::string_view english,
                               std::optional<std::uint64_t> count, fmt::format_args arguments);

template <class... Args>
std::string tr_format(std::string_view text, const Args&... args) {
    return format_translation(text, text, std::nullopt, fmt::make_format_args(args...));
}

/// The count is the first argument of the text.
template <class Count, class... Args>
std::string tr_plural(std::string_view one, std::string_view many, const Count& count, const Args&... args) {
    return format_translation(one, count == 1 ? one : many, static_cast<std::uint64_t>(count),
                              fmt::make_format_args(count, args...));
}

}  // namespace base
}  // namespace slosh
