// The bindings between the game and the web page, in both directions. web/page/engine.d.ts declares the
// JavaScript side.

#include "slosh/app/app.h"
#include "slosh/app/campaign.h"
#include "slosh/app/input/synthetic_events.h"
#include "slosh/app/platform/web_platform.h"
#include "slosh/daily/daily.h"
#include "slosh/sim/input/tilt_sensor.h"
#include "slosh/sim/play.h"

#include <SDL.h>
#include <emscripten.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

// clang-format off
EM_JS(bool, page_has_touch_screen, (), { return navigator.maxTouchPoints > 0; })
EM_JS(void, page_set_full_screen, (bool full), { Module.page.setFullScreen(!!full); })
EM_JS(void, page_vibrate, (float strength), { Module.page.vibrate(strength); })
EM_JS(void, page_ask_for, (int purpose), { Module.page.askFor(purpose); })
EM_JS(bool, page_commit, (const char* file), { return Module.page.commit(UTF8ToString(file)); })
EM_JS(void, page_commit_library, (), { Module.page.commitLibrary(); })
EM_JS(void, page_queue_sound, (const float* samples, int count), { Module.page.queueSound(HEAPF32.subarray(samples / 4, samples / 4 + count)); })
EM_JS(void, page_hand_over, (const char* name, const char* bytes, int size), { Module.page.handOver(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)); })
EM_JS(void, page_ask_for_language, (const char* code), { Module.page.askForLanguage(UTF8ToString(code)); })
EM_JS(float, page_measure_word, (const char* word, bool is_bold), { return Module.page.measureWord(UTF8ToString(word), !!is_bold); })
EM_JS(void, page_draw_word, (const char* word, bool is_bold, int size, int width, int height, int x, int y, std::uint8_t* coverage), {
    HEAPU8.set(Module.page.drawWord(UTF8ToString(word), !!is_bold, size, [width, height], [x, y]), coverage);
})
EM_JS(void, page_share, (const char* level, int level_size, const char* replay, int replay_size), {
    Module.page.share(HEAPU8.slice(level, level + level_size), HEAPU8.slice(replay, replay + replay_size));
})
// clang-format on

namespace slosh::web {
namespace {

// Implements the web platform with calls to the page, and owns the app.
class WebPage final : public app::WebPlatform {
public:
    float pixels_per_unit = 1;
    int quarters = 0;
    std::string language;
    std::optional<app::App> app;
    std::vector<Vec2> sound;
    std::string answer;  ///< This keeps the last string that was returned to the page alive.

    float density() const override { return pixels_per_unit; }
    int quarter_turns() const override { return quarters; }
    bool has_touch_screen() const override { return page_has_touch_screen(); }
    std::string browser_language() const override { return language; }
    void request_language(const std::string& code) override { page_ask_for_language(code.c_str()); }
    float measure_word(const std::string& word, gfx::FontWeight weight) override {
        return page_measure_word(word.c_str(), weight == gfx::FontWeight::bold);
    }
    std::vector<std::uint8_t> draw_word(const std::string& word, gfx::FontWeight weight, int font_pixels,
                                        glm::ivec2 image_size, glm::ivec2 pen) override {
        std::vector<std::uint8_t> coverage(static_cast<std::size_t>(image_size.x) * image_size.y);
        page_draw_word(word.c_str(), weight == gfx::FontWeight::bold, font_pixels, image_size.x, image_size.y,
                       pen.x, pen.y, coverage.data());
        return coverage;
    }
    void set_full_screen(bool full) override { page_set_full_screen(full); }
    void vibrate(float strength) override { page_vibrate(strength); }
    void request_file(app::FilePurpose purpose) override { page_ask_for(static_cast<int>(purpose)); }
    bool commit(const std::filesystem::path& file) override { return page_commit(file.c_str()); }
    void commit_library() override { page_commit_library(); }
    void download(const std::string& file_name, const std::string& bytes) override {
        page_hand_over(file_name.c_str(), bytes.data(), static_cast<int>(bytes.size()));
    }
    void share(const std::string& level, const std::string& replay) override {
        page_share(level.data(), static_cast<int>(level.size()), replay.data(),
                   static_cast<int>(replay.size()));
    }
};

WebPage& page() {
    static WebPage the_page;
    return the_page;
}

// Returns the result of `work`, or the message of the exception that it throws.
template <class Work>
const char* answer_of(const Work& work) {
    try {
        page().answer = work();
    } catch (const std::exception& error) {
        page().answer = error.what();
    }
    return page().answer.c_str();
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* slosh_start(const char* browser_language) {
    return answer_of([&] {
        page().language = browser_language;
        SDL_setenv("SLOSH_HOME", "/home/slosh", 1);
        page().app.emplace("/data", &page());
        return "";
    });
}

// Returns the members of PageStatus as bits, from the lowest.
EMSCRIPTEN_KEEPALIVE int slosh_frame(double seconds) {
    page().app->frame(seconds);
    const app::PageStatus status = page().app->page_status();
    return (status.steers_by_motion ? 1 : 0) | (status.can_go_back ? 2 : 0) | (status.shows_link ? 4 : 0) |
           (status.takes_photo ? 8 : 0) | (status.has_unsaved_work ? 16 : 0);
}

// Plays the first second of the first level's solution, and compares the result with its checkpoint.
EMSCRIPTEN_KEEPALIVE bool slosh_computes_correctly() {
    const level::Replay replay =
        level::read_replay(level::solution_file_of(app::read_campaign("/data").front().file));
    const std::vector<level::Checkpoints::Entry>& entries = replay.checkpoints.value().entries;
    const auto checkpoint =
        std::find_if(entries.begin(), entries.end(), [](const auto& entry) { return entry.tick > 0; });
    sim::Simulation simulation(replay.level);
    sim::play_until(simulation, replay.track, checkpoint->tick);
    return simulation.hash() == checkpoint->hash;
}

// Renders the next frames of sound, and hands them to the page.
EMSCRIPTEN_KEEPALIVE void slosh_render_sound(int frames) {
    page().sound.resize(frames);
    page().app->render_sound(page().sound);
    page_queue_sound(&page().sound.front().x, 2 * frames);
}

EMSCRIPTEN_KEEPALIVE void slosh_resize(int width, int height, float density, int quarters) {
    page().pixels_per_unit = density;
    page().quarters = quarters;
    SDL_SetWindowSize(SDL_GL_GetCurrentWindow(), width, height);
}

EMSCRIPTEN_KEEPALIVE void slosh_renew_graphics() {
    page().app->recreate_graphics();
}

// The page reads the pointers, because only it knows how the canvas is rotated. Finger -1 is the left mouse
// button, and -2 is the right.
EMSCRIPTEN_KEEPALIVE void slosh_point(int phase, int finger, float x, float y) {
    constexpr std::array<SDL_EventType, 4> of_finger{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP,
                                                     app::finger_cancel_event};
    constexpr std::array<SDL_EventType, 3> of_mouse{SDL_MOUSEBUTTONDOWN, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP};
    if (finger >= 0) {
        app::send_finger(of_finger.at(phase), {x, y}, finger);
    } else {
        app::send_mouse(of_mouse.at(phase), {x, y}, finger == -1 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
    }
}

EMSCRIPTEN_KEEPALIVE void slosh_scroll(float notches) {
    app::send_wheel(-notches);
}

EMSCRIPTEN_KEEPALIVE void slosh_feel(double x, double y, double z, int quarters) {
    app::send_acceleration(sim::to_screen_frame({x, y, z}, quarters));
}

EMSCRIPTEN_KEEPALIVE void slosh_set_seen(bool seen) {
    app::send_window_event(seen ? SDL_WINDOWEVENT_SHOWN : SDL_WINDOWEVENT_HIDDEN);
}

EMSCRIPTEN_KEEPALIVE bool slosh_claims_key(const char* key) {
    return page().app->claims_key(key);
}

EMSCRIPTEN_KEEPALIVE void slosh_go_back() {
    app::send_back();
}

EMSCRIPTEN_KEEPALIVE void slosh_set_full_screen(bool full) {
    page().app->on_full_screen_changed(full);
}

EMSCRIPTEN_KEEPALIVE bool slosh_open_folder(const char* folder, int purpose) {
    return page().app->open({std::filesystem::directory_iterator(folder), {}},
                            static_cast<app::FilePurpose>(purpose));
}

EMSCRIPTEN_KEEPALIVE void slosh_tell(const char* text, bool is_warning) {
    page().app->notify(text, is_warning);
}

EMSCRIPTEN_KEEPALIVE void slosh_warn(const char* text) {
    page().app->warn(text);
}

// This returns what `slosh daily` writes, so that a test can compare the two.
EMSCRIPTEN_KEEPALIVE const char* slosh_daily(const char* date) {
    return answer_of([&] { return daily::level_text(daily::parse_date(date).value()); });
}

// This does what `slosh run` does, so that tests and benchmarks run the same binary as players do.
EMSCRIPTEN_KEEPALIVE const char* slosh_run(const char* level, const char* replay, double seconds,
                                           bool allow_sleep) {
    return answer_of([&] {
        sim::Simulation simulation(level::read_level(level), {.allow_sleep = allow_sleep});
        sim::play_until(simulation, level::read_script(replay, simulation.level()).track,
                        level::ticks_in(seconds));
        return fmt::format("{:016x}", simulation.hash());
    });
}
}

}  // namespace slosh::web
