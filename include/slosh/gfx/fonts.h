#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct hb_font_t;
struct stbtt_fontinfo;

namespace slosh::gfx {

enum class FontWeight : std::uint8_t { medium, bold };

/// One face of a font file. HarfBuzz shapes with it, and stb_truetype draws its glyphs.
class Face {
public:
    /// Throws an Error if the file has no outlines that can be drawn.
    explicit Face(const std::filesystem::path& file, int index = 0);
    ~Face();
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    bool has(char32_t character) const;
    float units_per_em() const;
    hb_font_t* for_shaping() const { return font_; }
    const stbtt_fontinfo& for_drawing() const { return *outlines_; }

private:
    std::string bytes_;
    std::unique_ptr<stbtt_fontinfo> outlines_;
    hb_font_t* font_ = nullptr;
};

/// Finds a face for each character. It tries the game's main font, the language's font, the other fonts in
/// `locale/fonts`, and last the system's. All but the first are opened only when they are needed.
class Fonts {
public:
    explicit Fonts(const std::filesystem::path& data_dir);

    /// Chinese and Japanese draw some of the same characters differently.
    void set_language(std::string code);
    const std::string& language() const { return language_; }

    const Face& main_face(FontWeight weight) const { return weight == FontWeight::bold ? bold_ : medium_; }

    /// Returns null if no font has the character.
    const Face* face_for(char32_t character, FontWeight weight);

private:
    const Face* find_fallback(char32_t character);
    const Face* open(const std::filesystem::path& file, int index);

    std::filesystem::path data_dir_;
    std::string language_;
    Face medium_;
    Face bold_;
    std::map<std::pair<std::filesystem::path, int>, std::unique_ptr<Face>>
        opened_;  ///< A bad file's is null.
    std::map<char32_t, const Face*> fallbacks_;
    const Face* last_system_face_ = nullptr;
};

/// Returns whether a character has no glyph of its own, as a line feed or a joiner has none.
bool is_invisible(char32_t character);

}  // namespace slosh::gfx
