#include "slosh/gfx/text_shaper.h"

#include "slosh/base/text.h"

#include <fribidi.h>
#include <hb.h>
#include <unilbrk.h>

#include <algorithm>
#include <utility>

namespace slosh::gfx {
namespace {

constexpr std::size_t max_cached_texts = 4'000;

struct Characters {
    std::vector<std::uint32_t> codes;
    std::vector<std::size_t> starts;  ///< The first byte of each, and last the text's size.

    // Control characters become spaces.
    explicit Characters(std::string_view text) {
        for (std::string_view rest = text; !rest.empty();) {
            starts.push_back(text.size() - rest.size());
            codes.push_back(std::max(U' ', consume_character(rest).value_or(replacement_character)));
        }
        starts.push_back(text.size());
    }

    int count() const { return static_cast<int>(codes.size()); }
};

/// Characters that have one direction, one script and one face.
struct TextRun {
    int first;
    int count;
    FriBidiLevel level;  ///< It is odd from right to left.
    hb_script_t script;
    const Face* face;
};

bool is_combining(char32_t code) {
    const hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK || is_invisible(code);
}

std::vector<FriBidiLevel> bidi_levels_of(const Characters& text) {
    std::vector<FriBidiCharType> types(text.count());
    std::vector<FriBidiBracketType> brackets(text.count());
    std::vector<FriBidiLevel> levels(text.count());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(text.codes.data(), text.count(), types.data());
    fribidi_get_bracket_types(text.codes.data(), text.count(), types.data(), brackets.data());
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), text.count(), &direction,
                                            levels.data()) == 0)
        throw std::bad_alloc();
    return levels;
}

// An accent or a joiner stays with its letter, and spaces and punctuation stay in the script before them.
std::vector<TextRun> runs_of(const Characters& text, Fonts& fonts, FontWeight weight) {
    const std::vector<FriBidiLevel> levels = bidi_levels_of(text);
    std::vector<TextRun> runs;
    for (int i = 0; i < text.count(); ++i) {
        const char32_t code = text.codes[i];
        TextRun next{i, 1, levels[i], hb_unicode_script(hb_unicode_funcs_get_default(), code), nullptr};
        const bool is_mark = next.script == HB_SCRIPT_INHERITED;
        const bool stays =
            !runs.empty() &&
            (is_invisible(code) || (is_mark && (runs.back().face == nullptr || runs.back().face->has(code))));
        next.face = stays ? runs.back().face : fonts.face_for(code, weight);
        if (!runs.empty() && (is_mark || next.script == HB_SCRIPT_COMMON)) next.script = runs.back().script;
        if (!runs.empty() && runs.back().level == next.level && runs.back().script == next.script &&
            runs.back().face == next.face) {
            ++runs.back().count;
        } else {
            runs.push_back(next);
        }
    }
    return runs;
}

// This is rule L2 of the bidirectional algorithm. FriBidi applies it only to characters, which must be shaped
// first.
void put_in_visual_order(std::vector<TextRun>& runs) {
    int highest = 0;
    for (const TextRun& run : runs) highest = std::max<int>(highest, run.level);
    for (int level = highest; level > 0; --level) {
        const auto is_inside = [&](const TextRun& run) { return run.level >= level; };
        for (auto first = runs.begin(); (first = std::find_if(first, runs.end(), is_inside)) != runs.end();) {
            const auto last = std::find_if_not(first, runs.end(), is_inside);
            std::reverse(std::exchange(first, last), last);
        }
    }
}

// Tracking would pull apart the letters of a script that joins them, so only the main face has gaps.
void add_glyphs(ShapedText& shaped, const Characters& text, const TextRun& run, bool has_gaps,
                const std::string& language) {
    const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(), hb_buffer_destroy);
    hb_buffer_add_utf32(buffer.get(), text.codes.data(), text.count(), run.first, run.count);
    hb_buffer_set_direction(buffer.get(), run.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
    hb_buffer_set_script(buffer.get(), run.script);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(language.c_str(), -1));
    hb_shape(run.face->for_shaping(), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* const glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    const float scale = 1 / run.face->units_per_em();
    for (unsigned i = 0; i < count; ++i) {
        const Vec2 offset = scale * Vec2(positions[i].x_offset, -positions[i].y_offset);
        shaped.glyphs.push_back({run.face, glyphs[i].codepoint, Vec2(shaped.width, 0) + offset, shaped.gaps});
        shaped.width += scale * static_cast<float>(positions[i].x_advance);
        if (i + 1 < count && glyphs[i + 1].cluster == glyphs[i].cluster) continue;
        shaped.cluster_starts.push_back(text.starts[glyphs[i].cluster]);
        shaped.gaps += has_gaps ? 1 : 0;
    }
}

}  // namespace

void TextShaper::set_language(std::string code) {
    fonts_.set_language(std::move(code));
    cache_.clear();
}

const ShapedText& TextShaper::shape(std::string_view text, FontWeight weight) {
    if (cache_.size() > max_cached_texts) cache_.clear();
    const auto [entry, is_new] = cache_.try_emplace(std::string(text).append(1, static_cast<char>(weight)));
    ShapedText& shaped = entry->second;
    if (!is_new || text.empty()) return shaped;

    const Characters characters(text);
    std::vector<TextRun> runs = runs_of(characters, fonts_, weight);
    put_in_visual_order(runs);
    for (TextRun& run : runs) {
        if (run.face == nullptr && browser_ != nullptr) {
            const std::size_t start = characters.starts[run.first];
            const std::string word(text.substr(start, characters.starts[run.first + run.count] - start));
            shaped.glyphs.push_back({nullptr, 0, {shaped.width, 0}, shaped.gaps, word});
            for (int i = run.first; i < run.first + run.count; ++i) {
                if (i == run.first || !is_combining(characters.codes[i]))
                    shaped.cluster_starts.push_back(characters.starts[i]);
            }
            shaped.width += browser_->measure_word(word, weight);
            continue;
        }
        if (run.face == nullptr) run.face = &fonts_.main_face(weight);  // It draws a box.
        add_glyphs(shaped, characters, run, run.face == &fonts_.main_face(weight), fonts_.language());
    }
    std::sort(shaped.cluster_starts.begin(), shaped.cluster_starts.end());
    return shaped;
}

std::vector<std::size_t> line_breaks_in(std::string_view text) {
    const Characters characters(text);
    std::vector<char> kinds(characters.codes.size());
    u32_possible_linebreaks(characters.codes.data(), characters.codes.size(), "UTF-8", kinds.data());
    std::vector<std::size_t> breaks;
    for (std::size_t i = 1; i < kinds.size(); ++i) {
        if (kinds[i] == UC_BREAK_POSSIBLE) breaks.push_back(characters.starts[i]);
    }
    breaks.push_back(text.size());
    return breaks;
}

}  // namespace slosh::gfx
