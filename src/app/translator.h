#pragma once

#include "slosh/app/platform/web_platform.h"
#include "slosh/base/translation.h"

#include <array>
#include <span>

namespace slosh::app {

struct Language {
    std::string_view code;  ///< Its catalogue is locale/CODE.po.
    std::string_view name;  ///< In the language itself.
};

inline constexpr std::array<Language, 8> languages{{{"en", "English"},
                                                    {"de", "Deutsch"},
                                                    {"es", "Español"},
                                                    {"fr", "Français"},
                                                    {"pt_BR", "Português (Brasil)"},
                                                    {"ru", "Русский"},
                                                    {"ja", "日本語"},
                                                    {"zh_CN", "简体中文"}}};

/// Returns the first of these locales, such as "de_AT.UTF-8" or "pt-PT", that the game has. Otherwise it
/// returns English.
const Language& language_among(std::span<const std::string> locales);

/// Keeps the catalogues of the player's language loaded: the game's, and those of packs.
class Translator {
public:
    /// `web_platform` is null on a desktop.
    Translator(std::filesystem::path data, WebPlatform* web_platform);
    ~Translator() { set_catalogue({}); }
    Translator(const Translator&) = delete;
    Translator& operator=(const Translator&) = delete;

    const Language& language() const { return *language_; }
    const Language& system_language() const { return *system_language_; }

    /// Follows the player's setting, which is empty for the system's language. A browser may have to fetch
    /// the language first, so call this in every frame. Throws an Error, once, if the catalogue cannot be
    /// read.
    void update(const std::string& setting);

    /// Returns the catalogue that came with a level, or null.
    const Catalogue* catalogue_for(const std::filesystem::path& level_file);

    /// Call this when a pack may have changed.
    void forget_packs();

private:
    const Catalogue* catalogue_in(const std::filesystem::path& folder);

    std::filesystem::path data_;
    WebPlatform* web_platform_;
    const Language* system_language_;
    const Language* language_ = languages.data();
    const Language* wanted_ = nullptr;
    bool is_waiting_ = false;
    std::map<std::filesystem::path, std::optional<Catalogue>> pack_catalogues_;  ///< By their folders.
};

}  // namespace slosh::app
