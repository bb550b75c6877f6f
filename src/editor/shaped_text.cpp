#include "editor/shaped_text.h"

#include "editor/gui.h"
#include "slosh/base/text.h"
#include "slosh/gfx/gl.h"

#include <imgui_stdlib.h>

namespace slosh::editor {
namespace {

Vec2 point_of(ImVec2 point) {
    return {point.x, point.y};
}

// Dear ImGui's size is the height of a line, and the canvas's is the em.
gfx::TextStyle shaped_style(gfx::Colour colour) {
    return {0.85f * ImGui::GetFontSize(), colour};
}

gfx::Colour style_colour(ImGuiCol part) {
    const ImVec4 colour = ImGui::GetStyleColorVec4(part);
    return {colour.x, colour.y, colour.z, colour.w};
}

// Dear ImGui's fields hold only 16 bits of a character, and would lose an emoji. So each larger character is
// lent a code of the private use area while it is in a field.
std::string swap_large_characters(std::string_view text, bool into_field) {
    constexpr char32_t first_code = 0xE800;
    constexpr std::size_t max_codes = 0x800;
    static std::u32string lent;
    std::string swapped;
    while (!text.empty()) {
        char32_t character = consume_character(text).value_or(replacement_character);
        if (into_field && character > 0xFFFF) {
            if (lent.find(character) == std::u32string::npos && lent.size() < max_codes) lent += character;
            if (const std::size_t index = lent.find(character); index != std::u32string::npos)
                character = first_code + static_cast<char32_t>(index);
        } else if (!into_field && character >= first_code && character - first_code < lent.size()) {
            character = lent[character - first_code];
        }
        append_utf8(swapped, character);
    }
    return swapped;
}

int note_cursor(ImGuiInputTextCallbackData* field) {
    *static_cast<std::size_t*>(field->UserData) = field->CursorPos;
    return 0;
}

}  // namespace

ShapedTextLayer& ShapedTextLayer::current() {
    return *static_cast<ShapedTextLayer*>(ImGui::GetIO().UserData);
}

bool ShapedTextLayer::is_needed_for(std::string_view text) {
    while (!text.empty()) {
        const char32_t character = consume_character(text).value_or(replacement_character);
        const bool is_accent = character >= 0x300 && character < 0x370;
        if (character > 0x7F &&
            (is_accent || character > 0xFFFF ||
             ImGui::GetFont()->FindGlyphNoFallback(static_cast<ImWchar>(character)) == nullptr))
            return true;
    }
    return false;
}

void ShapedTextLayer::begin(gfx::Canvas& canvas) {
    canvas_ = &canvas;
    lines_.clear();
    ImGui::GetIO().UserData = this;
}

void ShapedTextLayer::draw_line(std::string_view text, const Aabb& box, gfx::Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Aabb window{point_of(list.GetClipRectMin()), point_of(list.GetClipRectMax())};
    const gfx::TextStyle style = shaped_style(colour);
    lines_.push_back({std::string(text),
                      {box.low.x, box.centre().y + 0.36f * style.size},
                      window.intersection(box.expanded(2)),
                      style});
    list.AddCallback(render, &lines_.back());
    list.AddCallback(ImDrawCallback_ResetRenderState,
                     nullptr);  // NOLINT(performance-no-int-to-ptr): It is Dear ImGui's.
}

void ShapedTextLayer::show_wrapped(std::string_view text, float width) {
    const gfx::TextStyle style = shaped_style(style_colour(ImGuiCol_Text));
    for (const std::string& line : canvas_->wrap(text, style, width)) {
        ImGui::Dummy({canvas_->text_width(line, style), ImGui::GetFontSize()});
        draw_line(line, {point_of(ImGui::GetItemRectMin()), point_of(ImGui::GetItemRectMax())}, style.colour);
    }
}

void ShapedTextLayer::render(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const Line& line = *static_cast<const Line*>(command->UserCallbackData);
    const ImGuiIO& io = ImGui::GetIO();
    gfx::Canvas& canvas = *current().canvas_;
    canvas.begin(point_of(io.DisplaySize) * point_of(io.DisplayFramebufferScale),
                 io.DisplayFramebufferScale.x);
    canvas.clip(line.clip);
    canvas.text(line.text, line.start, line.style);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    canvas.end();
    glActiveTexture(GL_TEXTURE0);  // Dear ImGui does not set this again.
}

bool text_field(const char* label, std::string& text) {
    if (!ShapedTextLayer::is_needed_for(text)) return ImGui::InputText(label, &text);
    ImGui::BeginGroup();
    std::string typed = swap_large_characters(text, true);
    std::size_t cursor = typed.size();
    const bool changed =
        ImGui::InputText(label, &typed, ImGuiInputTextFlags_CallbackAlways, note_cursor, &cursor);
    if (changed) text = swap_large_characters(typed, false);
    const Aabb box{point_of(ImGui::GetItemRectMin()), point_of(ImGui::GetItemRectMax())};
    if (ImGui::IsItemActive()) {
        ShapedTextLayer::current().show_wrapped(
            swap_large_characters(typed.insert(std::min(cursor, typed.size()), 1, '|'), false), box.size().x);
    } else {
        const Vec2 padding(ImGui::GetStyle().FramePadding.x, 0);
        ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(box.low), to_imgui(box.high),
                                                  ImGui::GetColorU32(ImGuiCol_FrameBg),
                                                  ImGui::GetStyle().FrameRounding);
        ShapedTextLayer::current().draw_line(text, {box.low + padding, box.high - padding},
                                             style_colour(ImGuiCol_Text));
    }
    ImGui::EndGroup();
    return changed;
}

}  // namespace slosh::editor
