#pragma once

#include "slosh/app/platform/web_platform.h"
#include "slosh/base/languages.h"
#include "slosh/base/translation.h"

#include <span>

namespace slosh::app {

/// Returns the first of these locales, such as "de_AT.UTF-8" or "pt-PT", that the game has. Otherwise it
/// returns English.
const Language& language_among(std::span<const std::string> locales);

/// Keeps the catalogues of the player's language loaded: the game's, and those of packs.
class Translator {
public:
    /// `web_platform` is null on a desktop.
    Translator(const std::filesystem::path& data, WebPlatform* web_platform);
    ~Translator() { set_catalogue({}); }
    Translator(const Translator&) = delete;
    Translator& operator=(const Translator&) = delete;

    const Language& language() const { return *language_; }
    const Language& system_language() const { return *system_language_; }

    /// Follows the player's setting, which is empty for the system's language. A browser may have to fetch
    /// the language first, so call this in every frame. Throws an Error, once, if the catalogue cannot be
    /// read.
    void update(const std::string& setting);

    /// Makes the next `update` ask again for a language that has not arrived.
    void retry() {
        if (is_waiting_) wanted_ = nullptr;
    }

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
