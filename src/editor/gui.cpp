#include "editor/gui.h"

#include "slosh/base/files.h"
#include "slosh/base/text.h"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <algorithm>

namespace slosh::editor {
namespace {

constexpr float text_size = 15;
constexpr int frames_before_idle = 3;
constexpr int idle_milliseconds = 250;

void apply_style(float zoom) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {5, 4};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 11;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScaleAllSizes(zoom);
    const auto set_colour = [&](std::initializer_list<ImGuiCol> parts, gfx::Colour colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = imgui_colour(colour);
    };
    set_colour({ImGuiCol_Text}, render::palette::cream);
    set_colour({ImGuiCol_TextDisabled}, gfx::rgb(0x6F8AA3));
    set_colour({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, gfx::rgb(0x111E2E));
    set_colour({ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, gfx::rgb(0x18293D));
    set_colour({ImGuiCol_MenuBarBg}, render::palette::night);
    set_colour({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_Border}, gfx::rgb(0x223852));
    set_colour(
        {ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab},
        gfx::rgb(0x2F4D70));
    set_colour({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_Header},
               gfx::rgb(0x2A6399));
    set_colour({ImGuiCol_CheckMark}, render::palette::mint);
    set_colour({ImGuiCol_ModalWindowDimBg}, gfx::faded(render::palette::night, 0.6f));
}

// Digits are identified by their physical key. So are letters, on a keyboard layout that has no Latin
// letters.
Keystroke to_keystroke(const SDL_Keysym& key) {
    int code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        code = '1' + key.scancode - SDL_SCANCODE_1;
    if (code >= 0x80 && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        code = 'a' + key.scancode - SDL_SCANCODE_A;
    return {code, (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (key.mod & KMOD_SHIFT) != 0};
}

// Dear ImGui would also break a line after a decimal point. It is left only the words that fit on no line.
void show_wrapped(std::string_view text, float width) {
    if (ShapedTextLayer::is_needed_for(text)) return ShapedTextLayer::current().show_wrapped(text, width);
    const auto fits = [&](std::string_view line) {
        return ImGui::CalcTextSize(line.data(), line.data() + line.size()).x < width - 1;
    };
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + width);
    ImGui::TextUnformatted(wrapped_at_spaces(text, fits).c_str());
    ImGui::PopTextWrapPos();
}

}  // namespace

Gui::Gui(const std::filesystem::path& data_directory, float density)
    : font_(read_file(data_directory / "assets" / "fonts" / "Inter-Medium.otf", 1U << 24U)) {
    static constexpr std::array<ImWchar, 9> glyph_ranges{0x20,   0x52F,  0x1E00, 0x1EFF, 0x2010,
                                                         0x2027, 0x2190, 0x2193, 0};
    SDL_Window* const window = SDL_GL_GetCurrentWindow();
    int height = 0;
    SDL_GetWindowSize(window, nullptr, &height);
    const auto zoom = static_cast<float>(std::max(1, height / 800));

    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    ImFontConfig font;
    font.FontDataOwnedByAtlas = false;
    io.Fonts->AddFontFromMemoryTTF(font_.data(), static_cast<int>(font_.size()), text_size * zoom * density,
                                   &font, glyph_ranges.data());
    io.FontGlobalScale = 1 / density;
    apply_style(zoom);
    SDL_SetWindowMinimumSize(window, 800, 520);
    ImGui_ImplSDL2_InitForOpenGL(window, SDL_GL_GetCurrentContext());
    ImGui_ImplOpenGL3_Init("#version 330 core");
    release_all();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::release_all() {
    buttons_ = {};
    modifiers_ = SDL_GetModState();
    frames_until_idle_ = frames_before_idle;
    ImGui::GetIO().ClearInputKeys();
    SDL_StartTextInput();
}

// Returns whether a frame must run before the next event is read. Otherwise a slow machine could read a press
// and its release in one frame, and lose the click.
bool Gui::handle_event(const SDL_Event& event, FrameInput& input) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
        case SDL_MOUSEMOTION: pointer_ = to_imgui({event.motion.x, event.motion.y}); return false;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_ = to_imgui({event.button.x, event.button.y});
            if (const int button = event.button.button; button <= SDL_BUTTON_RIGHT)
                buttons_.at(button == SDL_BUTTON_LEFT    ? 0
                            : button == SDL_BUTTON_RIGHT ? 1
                                                         : 2) = event.button.state == SDL_PRESSED;
            return true;
        case SDL_KEYDOWN: input.keystroke = to_keystroke(event.key.keysym); [[fallthrough]];
        case SDL_KEYUP: modifiers_ = event.key.keysym.mod; return true;
        case SDL_DROPFILE:
            input.dropped_file = event.drop.file;
            SDL_free(event.drop.file);
            return true;
        case SDL_WINDOWEVENT:
            input.closed = input.closed || event.window.event == SDL_WINDOWEVENT_CLOSE;
            return false;
        case SDL_QUIT: input.terminated = !input.closed; return true;
        default: return false;
    }
}

FrameInput Gui::begin_frame(gfx::Canvas& canvas) {
    shaped_text_.begin(canvas);
    if (frames_until_idle_ == 0) SDL_WaitEventTimeout(nullptr, idle_milliseconds);
    frames_until_idle_ = std::max(frames_until_idle_ - 1, 0);
    FrameInput input;
    bool moved = false;
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        // Motion and a click go in separate frames. A button must be hovered before it is pressed, and a drag
        // must reach its end point before it is released.
        if (moved && (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)) break;
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        moved = moved || event.type == SDL_MOUSEMOTION;
        frames_until_idle_ = frames_before_idle;
        if (handle_event(event, input)) break;
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    // The SDL back end polls the present input state, which is ahead of the events that have been read so
    // far.
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = pointer_;
    std::copy(buttons_.begin(), buttons_.end(), io.MouseDown);
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
#else
    io.ConfigInputTrickleEventQueue = false;  // The loop above already spreads events over frames.
    io.AddMousePosEvent(pointer_.x, pointer_.y);
#endif
    ImGui::NewFrame();
    return input;
}

bool Gui::has_pending_events() {
    return SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL) == SDL_TRUE;
}

void Gui::draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void show_text(std::string_view text, gfx::Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, imgui_colour(colour));
    show_wrapped(text, ImGui::GetContentRegionAvail().x);
    ImGui::PopStyleColor();
}

void show_heading(std::string_view text) {
    ImGui::Spacing();
    show_text(text, render::palette::mist);
}

void show_tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive())
        return;
    ImGui::BeginTooltip();
    show_wrapped(text, 22 * em());
    ImGui::EndTooltip();
}

std::string escape_label(std::string text) {
    for (std::size_t at = text.find("##"); at != std::string::npos; at = text.find("##", at))
        text.insert(at + 1, 1, ' ');
    return text;
}

void begin_panel(const char* name, const Aabb& box, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(to_imgui(box.low));
    ImGui::SetNextWindowSize(to_imgui(box.size()));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
}

}  // namespace slosh::editor
