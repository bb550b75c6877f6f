#pragma once

#include "slosh/app/file_purpose.h"
#include "slosh/app/platform/frame_pacer.h"
#include "slosh/level/replay/replay_writer.h"
#include "slosh/sim/rewind/recording.h"

#include <memory>
#include <span>
#include <vector>

namespace slosh::render {
class Renderer;
struct Note;
}  // namespace slosh::render

namespace slosh::app {

class WebPlatform;
class LevelWatcher;
class Window;
class Screen;
struct Actions;
struct AppContext;

/// What the web page must know after each frame.
struct PageStatus {
    bool steers_by_motion;  ///< The picture must not rotate with the screen.
    bool can_go_back;       ///< The browser's Back button belongs to the game.
    bool shows_link;        ///< The link that was opened last is still on the screen.
    bool takes_photo;       ///< The canvas must have its full resolution.
    bool has_unsaved_work;
};

/// The application: it owns the window and the stack of screens, and runs the frames.
class App {
public:
    struct Idle {};

    // In order, these start on the title screen; on a level, which reloads when its file changes; on a
    // replay, paused at `tick` if that is given; and with no screen.
    explicit App(const std::filesystem::path& data, WebPlatform* web_platform = nullptr);
    App(const std::filesystem::path& data, const std::filesystem::path& level_file, level::Level level);
    App(const std::filesystem::path& data, level::Replay replay, std::optional<int> tick);
    App(const std::filesystem::path& data, Idle idle);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// Reads input, advances by this time, and draws. Returns false once the player has quit.
    bool frame(double seconds);

    /// Returns whether the last frame was drawn. While nothing changes, most are not.
    bool was_drawn() const { return was_drawn_; }

    /// Runs frames in real time until the player quits.
    void run();

    /// Closes all screens, and retries any save that failed. Throws an Error if it fails again.
    void quit();

    /// Returns whether the player left the game for the editor.
    bool wants_editor() const;

    /// Returns the window's title.
    std::string title() const;

    /// Opens files that are not trusted, and returns whether the screen now shows them. Errors are shown to
    /// the player.
    bool open(const std::vector<std::filesystem::path>& files, FilePurpose purpose);

    // The web page calls these.
    void notify(const std::string& text, bool is_warning);
    void warn(const std::string& text);  ///< Use this for a problem that recurs.
    void recreate_graphics();
    void on_full_screen_changed(bool full);
    void render_sound(std::span<Vec2> frames);
    bool claims_key(const char* key) const;
    PageStatus page_status() const;

    // The editor calls these. `playtest` and `show_replay` take over the window until the player leaves.
    std::optional<level::RecordedRun> playtest(level::Level level, std::optional<sim::SavedRun> start);
    void show_replay(level::Replay replay);
    bool has_quit() const { return has_quit_; }
    Window& window();
    render::Renderer& renderer();

private:
    void run_screen(std::unique_ptr<Screen> screen);
    void play_watched_level(bool replaying);
    void poll_level_file(const Actions& actions, double seconds);
    void handle_global_input(const Actions& actions);
    void handle_view_input(const Actions& actions, double seconds);
    void update_language();
    void apply_screen_change();
    Screen& base_screen() const;
    Motion motion() const;
    render::Note current_note() const;

    std::unique_ptr<LevelWatcher> watcher_;  ///< This exists while the watched level is the bottom screen.
    bool replaying_last_attempt_ = false;
    bool has_quit_ = false;
    bool is_hosted_ = false;  ///< The editor has lent its window.
    bool shows_link_ = false;
    bool had_focus_ = true;
    std::unique_ptr<AppContext> context_;
    std::vector<std::unique_ptr<Screen>> screens_;
    FramePacer pacer_;
    glm::ivec2 window_size_{0};
    std::size_t menu_hash_ = 0;
    bool was_drawn_ = true;
};

}  // namespace slosh::app
