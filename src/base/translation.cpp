#include "slosh/base/translation.h"

namespace slosh {
inline namespace base {
namespace {

// A pack is not trusted, and a huge text would be wrapped again in every frame.
constexpr std::size_t max_pack_text_bytes = 1'200;

Catalogue& current_catalogue() {
    static Catalogue catalogue;
    return catalogue;
}

}  // namespace

void set_catalogue(Catalogue catalogue) {
    current_catalogue() = std::move(catalogue);
}

std::string tr_in(std::string_view context, std::string_view text) {
    return std::string(current_catalogue().find(context, text).value_or(text));
}

std::string tr_level(std::string_view text, const Catalogue* pack) {
    const std::optional<std::string_view> own = pack != nullptr ? pack->find("", text) : std::nullopt;
    return own && own->size() <= max_pack_text_bytes ? std::string(*own) : tr_in("level", text);
}

std::string format_translation(std::string_view text, std::string_view english,
                               std::optional<std::uint64_t> count, fmt::format_args arguments) {
    try {
        return fmt::vformat(current_catalogue().find("", text, count).value_or(english), arguments);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, arguments);
    }
}

}  // namespace base
}  // namespace slosh
