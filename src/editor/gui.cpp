#include "gui.h"

#include "slosh/core/files.h"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <algorithm>

namespace slosh {
namespace {

constexpr float text_size = 15;
constexpr int frames_to_settle = 3;
constexpr int idle_milliseconds = 250;

void dress(float zoom) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {5, 4};
    style.IndentSpacing = 12;
    style.ScrollbarSize = 11;
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
    style.ScaleAllSizes(zoom);
    const auto paint = [&](std::initializer_list<ImGuiCol> parts, Colour colour) {
        for (const ImGuiCol part : parts) style.Colors[part] = tint(colour);
    };
    paint({ImGuiCol_Text}, palette::cream);
    paint({ImGuiCol_TextDisabled}, rgb(0x6F8AA3));
    paint({ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg}, rgb(0x111E2E));
    paint({ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, rgb(0x18293D));
    paint({ImGuiCol_MenuBarBg}, palette::night);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_Border}, rgb(0x223852));
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab},
          rgb(0x2F4D70));
    paint({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_Header},
          rgb(0x2A6399));
    paint({ImGuiCol_CheckMark}, palette::mint);
    paint({ImGuiCol_ModalWindowDimBg}, faded(palette::night, 0.6f));
}

// Digits are identified by their physical key. So are letters, on a keyboard layout that has no Latin
// letters.
Keystroke stroke_of(const SDL_Keysym& key) {
    int code = key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        code = '1' + key.scancode - SDL_SCANCODE_1;
    if (code >= 0x80 && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z)
        code = 'a' + key.scancode - SDL_SCANCODE_A;
    return {code, (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (key.mod & KMOD_SHIFT) != 0};
}

}  // namespace

Gui::Gui(const std::filesystem::path& data, float density)
    : font_(read_file(data / "assets" / "fonts" / "Inter-Medium.otf", 1U << 24U)) {
    static constexpr std::array<ImWchar, 9> letters{0x20,   0x52F,  0x1E00, 0x1EFF, 0x2010,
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
                                   &font, letters.data());
    io.FontGlobalScale = 1 / density;
    dress(zoom);
    SDL_SetWindowMinimumSize(window, 800, 520);
    ImGui_ImplSDL2_InitForOpenGL(window, SDL_GL_GetCurrentContext());
    ImGui_ImplOpenGL3_Init("#version 330 core");
    let_go();
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::let_go() {
    buttons_ = {};
    modifiers_ = SDL_GetModState();
    lively_frames_ = frames_to_settle;
    ImGui::GetIO().ClearInputKeys();
    SDL_StartTextInput();
}

// Returns whether a frame must run before the next event is read. Otherwise a slow machine could read a press
// and its release in one frame, and lose the click.
bool Gui::handle(const SDL_Event& event, News& news) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    switch (event.type) {
        case SDL_MOUSEMOTION: pointer_ = im({event.motion.x, event.motion.y}); return false;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_ = im({event.button.x, event.button.y});
            if (const int button = event.button.button; button <= SDL_BUTTON_RIGHT)
                buttons_.at(button == SDL_BUTTON_LEFT    ? 0
                            : button == SDL_BUTTON_RIGHT ? 1
                                                         : 2) = event.button.state == SDL_PRESSED;
            return true;
        case SDL_KEYDOWN: news.stroke = stroke_of(event.key.keysym); [[fallthrough]];
        case SDL_KEYUP: modifiers_ = event.key.keysym.mod; return true;
        case SDL_DROPFILE:
            news.dropped_file = event.drop.file;
            SDL_free(event.drop.file);
            return true;
        case SDL_WINDOWEVENT:
            news.closed = news.closed || event.window.event == SDL_WINDOWEVENT_CLOSE;
            return false;
        case SDL_QUIT: news.terminated = !news.closed; return true;
        default: return false;
    }
}

News Gui::begin() {
    if (lively_frames_ == 0) SDL_WaitEventTimeout(nullptr, idle_milliseconds);
    lively_frames_ = std::max(lively_frames_ - 1, 0);
    News news;
    bool moved = false;
    SDL_PumpEvents();
    for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        // Motion and a click go in separate frames. A button must be hovered before it is pressed, and a drag
        // must reach its end point before it is released.
        if (moved && (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)) break;
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        moved = moved || event.type == SDL_MOUSEMOTION;
        lively_frames_ = frames_to_settle;
        if (handle(event, news)) break;
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
#if IMGUI_VERSION_NUM < 18700
    // The SDL back end of older Dear ImGui polls the current input state, which is ahead of the events that
    // have been read so far.
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = pointer_;
    std::copy(buttons_.begin(), buttons_.end(), io.MouseDown);
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
#endif
    ImGui::NewFrame();
    return news;
}

bool Gui::is_behind() {
    return SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL) == SDL_TRUE;
}

void Gui::draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void write(std::string_view text, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, tint(colour));
    ImGui::TextWrapped("%.*s", static_cast<int>(text.size()), text.data());
    ImGui::PopStyleColor();
}

void write_heading(std::string_view text) {
    ImGui::Spacing();
    write(text, palette::mist);
}

void explain(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) ||
        ImGui::IsAnyItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(22 * em());
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

std::string as_label(std::string text) {
    for (std::size_t at = text.find("##"); at != std::string::npos; at = text.find("##", at))
        text.insert(at + 1, 1, ' ');
    return text;
}

void begin_pane(const char* name, const Box& box, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(im(box.low));
    ImGui::SetNextWindowSize(im(box.size()));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
}

}  // namespace slosh
