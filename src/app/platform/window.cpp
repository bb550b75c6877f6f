#include "slosh/app/platform/window.h"

#include "slosh/base/error.h"
#include "slosh/gfx/gl_loader.h"

#include <SDL.h>

#include <algorithm>
#include <string_view>

namespace slosh::app {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool is_web = true;  // The web page sizes the canvas and paces the frames.
#else
constexpr bool is_web = false;
#endif

constexpr gfx::Pixels default_size{1280, 800};
constexpr gfx::Pixels min_size{320, 320};

[[noreturn]] void fail(std::string_view what) {
    throw Error(ErrorCode::no_graphics, "slosh cannot {}: {}", what, SDL_GetError());
}

SDL_Window* open_window(Window::Kind kind) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        is_web ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_web ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);

    const bool visible = kind == Window::Kind::on_screen;
    gfx::Pixels size = visible ? default_size : min_size;
    if (SDL_Rect screen{}; SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        // Some systems do not scale a window up on a high-DPI display.
        if (visible) size *= std::max(1, screen.h / 1000);
        size = glm::min(size, {screen.w, screen.h});
    }
    const Uint32 flags = SDL_WINDOW_OPENGL | (is_web    ? 0
                                              : visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI
                                                        : SDL_WINDOW_HIDDEN);
    SDL_Window* const window =
        SDL_CreateWindow("Slosh", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, flags);
    if (window == nullptr) fail("open a window with OpenGL");
    if (!is_web) SDL_SetWindowMinimumSize(window, min_size.x, min_size.y);
    return window;
}

}  // namespace

Window::SdlVideo::SdlVideo(Kind kind) {
    // SDL would turn Ctrl+C into an event, which only the game's loop reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, kind == Kind::offscreen ? "1" : "0");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
#ifdef __linux__
    if (kind == Kind::offscreen) SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
#endif
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("start its graphics");

    // With no display SDL falls back to a driver that shows nothing, and the game would seem to hang.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr && (driver == "offscreen" || driver == "dummy")) {
        SDL_Quit();
        throw Error(ErrorCode::no_graphics,
                    "slosh found no display to play on; `slosh shot` and `slosh run` need none");
    }
}

Window::SdlVideo::~SdlVideo() {
    SDL_Quit();
}

Window::Window(Kind kind)
    : video_(kind),
      window_(open_window(kind), SDL_DestroyWindow),
      gl_context_(SDL_GL_CreateContext(window_.get()), SDL_GL_DeleteContext) {
    if (!gl_context_) fail("get OpenGL 3.3");
    gfx::load_opengl(SDL_GL_GetProcAddress);
    if (!is_web) SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();  // Otherwise, holding a letter may open a list of accents.
}

gfx::Pixels Window::size() const {
    gfx::Pixels size{0};
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return glm::max(size, 1);
}

float Window::density() const {
    int width = 0;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return static_cast<float>(size().x) / static_cast<float>(std::max(width, 1));
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_full_screen(bool full) {
    SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::present() {
    SDL_GL_SwapWindow(window_.get());
}

}  // namespace slosh::app
