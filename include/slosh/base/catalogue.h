#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {
inline namespace base {

/// The translations of one gettext PO file. libintl is not used, because it reads only compiled catalogues
/// from the disk, and only for a locale that the system has.
class Catalogue {
public:
    static constexpr std::size_t max_bytes = 2U << 20U;

    /// Makes an empty catalogue, which leaves everything in English.
    Catalogue() = default;

    /// Throws an Error that names the line of a mistake. Entries that are fuzzy or empty are left out.
    Catalogue(std::string_view bytes, const std::string& file_name);

    /// With a `count`, this returns the plural form that suits it.
    std::optional<std::string_view> find(std::string_view context, std::string_view text,
                                         std::optional<std::uint64_t> count = std::nullopt) const;

private:
    /// The key is the context and then the text.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> forms_;
    std::string plural_rule_ = "n != 1";
};

}  // namespace base
}  // namespace slosh
