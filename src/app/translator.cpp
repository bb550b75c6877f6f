#include "app/translator.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/pack/pack.h"

#include <SDL.h>

#include <algorithm>
#include <memory>

namespace slosh::app {
namespace fs = std::filesystem;
namespace {

std::string language_part_of(std::string_view locale) {
    return lower_case(locale.substr(0, locale.find_first_of("_-.@")));
}

// SDL reads only LANG and LANGUAGE, and on Unix the other two come before LANG.
std::vector<std::string> system_locales() {
    for (const char* const variable : {"LC_ALL", "LC_MESSAGES"}) {
        if (const char* const locale = SDL_getenv(variable); locale != nullptr && *locale != 0)
            return {locale};
    }
    std::vector<std::string> locales;
    const std::unique_ptr<SDL_Locale, void (*)(void*)> preferred(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = preferred.get(); locale != nullptr && locale->language != nullptr;
         ++locale)
        locales.emplace_back(locale->language);
    return locales;
}

}  // namespace

const Language& language_among(std::span<const std::string> locales) {
    for (const std::string& locale : locales) {
        for (const Language& language : languages) {
            if (language_part_of(language.code) == language_part_of(locale)) return language;
        }
    }
    return languages.front();
}

Translator::Translator(const fs::path& data, WebPlatform* web_platform)
    : data_((data / "").parent_path()),
      web_platform_(web_platform),
      system_language_(&language_among(web_platform != nullptr ? std::vector{web_platform->browser_language()}
                                                               : system_locales())) {}

void Translator::update(const std::string& setting) {
    const Language& wanted = setting.empty() ? *system_language_ : language_among({&setting, 1});
    if (std::exchange(wanted_, &wanted) != &wanted) {
        is_waiting_ = true;
        if (web_platform_ != nullptr) web_platform_->request_language(std::string(wanted.code));
    }
    if (!is_waiting_) return;
    const bool is_english = &wanted == languages.data();
    const fs::path file = data_ / level::locale_folder_name / fmt::format("{}.po", wanted.code);
    if (std::error_code ignored; web_platform_ != nullptr && !is_english && !fs::exists(file, ignored))
        return;
    is_waiting_ = false;
    set_catalogue(is_english ? Catalogue() : Catalogue(read_file(file, Catalogue::max_bytes), file.string()));
    language_ = &wanted;
    forget_packs();
}

void Translator::forget_packs() {
    pack_catalogues_.clear();
}

// A pack's levels may lie in folders of their own.
const Catalogue* Translator::catalogue_for(const fs::path& level_file) {
    constexpr int max_depth = 3;
    if (level_file.empty()) return nullptr;
    fs::path folder = level_file.parent_path();
    for (int depth = 0; depth < max_depth && folder != data_; ++depth, folder = folder.parent_path()) {
        if (const Catalogue* const catalogue = catalogue_in(folder)) return catalogue;
    }
    return nullptr;
}

const Catalogue* Translator::catalogue_in(const fs::path& folder) {
    const auto [entry, is_new] = pack_catalogues_.try_emplace(folder);
    std::optional<Catalogue>& catalogue = entry->second;
    if (!is_new) return catalogue ? &*catalogue : nullptr;
    const fs::path file = folder / level::locale_folder_name / fmt::format("{}.po", language_->code);
    try {
        if (level::file_exists(file))
            return &catalogue.emplace(level::read_any_file(file, Catalogue::max_bytes), file.string());
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());  // The level can still be played in its own language.
    }
    return nullptr;
}

}  // namespace slosh::app
