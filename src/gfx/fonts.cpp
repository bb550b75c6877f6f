#include "slosh/gfx/fonts.h"

#include "gfx/system_fonts.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"

#include <hb.h>
#include <stb_truetype.h>

#include <algorithm>

namespace slosh::gfx {

Face::Face(const std::filesystem::path& file, int index)
    : bytes_(read_file(file, 64U << 20U)), outlines_(std::make_unique<stbtt_fontinfo>()) {
    const auto* const data = reinterpret_cast<const unsigned char*>(bytes_.data());
    const int offset = bytes_.size() < 1024 ? -1 : stbtt_GetFontOffsetForIndex(data, index);
    if (offset < 0 || stbtt_InitFont(outlines_.get(), data, offset) == 0)
        throw Error(ErrorCode::unreadable, "{}: this is not a font", file.string());
    hb_blob_t* const blob = hb_blob_create(bytes_.data(), static_cast<unsigned>(bytes_.size()),
                                           HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* const face = hb_face_create(blob, index);
    font_ = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
}

Face::~Face() {
    hb_font_destroy(font_);
}

bool Face::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font_, character, &glyph) != 0;
}

float Face::units_per_em() const {
    return static_cast<float>(hb_face_get_upem(hb_font_get_face(font_)));
}

Fonts::Fonts(const std::filesystem::path& data_dir)
    : data_dir_(data_dir),
      medium_(data_dir / "assets" / "fonts" / "Inter-Medium.otf"),
      bold_(data_dir / "assets" / "fonts" / "Inter-SemiBold.otf") {}

void Fonts::set_language(std::string code) {
    language_ = std::move(code);
    fallbacks_.clear();
    last_system_face_ = nullptr;
}

const Face* Fonts::face_for(char32_t character, FontWeight weight) {
    if (main_face(weight).has(character)) return &main_face(weight);
    const auto [entry, is_new] = fallbacks_.try_emplace(character);
    if (is_new) entry->second = find_fallback(character);
    return entry->second;
}

const Face* Fonts::find_fallback(char32_t character) {
    std::vector<std::filesystem::path> files;
    std::error_code ignored;  // The web page has this folder only once a language has needed it.
    for (const auto& entry : std::filesystem::directory_iterator(data_dir_ / "locale" / "fonts", ignored))
        files.push_back(entry.path());
    std::sort(files.begin(), files.end(), [&](const auto& a, const auto& b) {
        return std::pair(a.stem() != language_, a.string()) < std::pair(b.stem() != language_, b.string());
    });
    files.insert(files.begin(), data_dir_ / "assets" / "fonts" / "NotoSans-Extras.ttf");
    for (const std::filesystem::path& file : files) {
        if (const Face* const face = open(file, 0); face != nullptr && face->has(character)) return face;
    }
    // Asking the system is slow, and the letters of one script mostly come from one font.
    if (last_system_face_ != nullptr && last_system_face_->has(character)) return last_system_face_;
    for (const SystemFont& font : system_fonts_for(character, language_)) {
        if (const Face* const face = open(font.file, font.index); face != nullptr && face->has(character))
            return last_system_face_ = face;
    }
    return nullptr;
}

const Face* Fonts::open(const std::filesystem::path& file, int index) {
    const auto [entry, is_new] = opened_.try_emplace({file, index});
    try {
        if (is_new) entry->second = std::make_unique<Face>(file, index);
    } catch (const Error&) {
        return nullptr;  // Another font may have the character.
    }
    return entry->second.get();
}

bool is_invisible(char32_t character) {
    const hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    const bool selects_variant = character >= 0xFE00 && character <= 0xFE0F;
    return category == HB_UNICODE_GENERAL_CATEGORY_CONTROL ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT || selects_variant;
}

}  // namespace slosh::gfx
