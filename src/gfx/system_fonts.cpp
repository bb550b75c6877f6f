#include "gfx/system_fonts.h"

#if defined(__EMSCRIPTEN__)

namespace slosh::gfx {

std::vector<SystemFont> system_fonts_for(char32_t /*character*/, const std::string& /*language*/) {
    return {};
}

}  // namespace slosh::gfx

#elif defined(_WIN32)

#include <cstdlib>

namespace slosh::gfx {

// These come with every edition of Windows 10 and 11, and together have all common scripts.
std::vector<SystemFont> system_fonts_for(char32_t /*character*/, const std::string& language) {
    const char* const windows = std::getenv("WINDIR");
    if (windows == nullptr) return {};
    std::vector<SystemFont> fonts;
    for (const char* const name :
         {"segoeui.ttf", "Nirmala.ttf", "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "mmrtext.ttf",
          language == "ja" ? "YuGothM.ttc" : "msyh.ttc", "msyh.ttc", "malgun.ttf", "seguisym.ttf"})
        fonts.push_back({std::filesystem::path(windows) / "Fonts" / name, 0});
    return fonts;
}

}  // namespace slosh::gfx

#else

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

namespace slosh::gfx {

std::vector<SystemFont> system_fonts_for(char32_t character, const std::string& language) {
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
    const std::string tag = language.substr(0, language.find('_'));
    if (!tag.empty())
        FcPatternAddString(wanted.get(), FC_LANG, reinterpret_cast<const FcChar8*>(tag.c_str()));
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultMatch;
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> sorted(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    if (!sorted) return {};

    std::vector<SystemFont> fonts;
    for (FcPattern* const font : std::span(sorted->fonts, sorted->nfont)) {
        FcCharSet* characters = nullptr;
        FcChar8* file = nullptr;
        int index = 0;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        // The index's upper bits name an instance of a variable font.
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) != FcFalse &&
            FcPatternGetString(font, FC_FILE, 0, &file) == FcResultMatch)
            fonts.push_back({reinterpret_cast<const char*>(file), index & 0xFFFF});
    }
    return fonts;
}

}  // namespace slosh::gfx

#endif
