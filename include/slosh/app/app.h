#pragma once

#include "slosh/level/replay/replay_writer.h"

#include <memory>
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

    /// Runs frames in real time until the player quits.
    void run();

    /// Closes all screens, and retries any save that failed. Throws an Error if it fails again.
    void quit();

    /// Returns the window's title.
    std::string title() const;

    // The web page calls these. Errors are shown to the player.
    void open(const std::vector<std::filesystem::path>& files);
    void import_progress(const std::filesystem::path& file);
    void notify(const std::string& text, bool is_error);
    void warn(const std::string& text);  ///< Use this for a problem that recurs.
    void recreate_graphics();

    /// Returns whether the accelerometer steers. While it does, the picture must not rotate with the screen.
    bool steers_by_motion() const;

    // The editor calls these. `playtest` and `show_replay` take over the window until the player leaves.
    std::optional<level::RecordedRun> playtest(level::Level level);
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
    void apply_screen_change();
    Screen& base_screen() const;
    render::Note current_note() const;

    std::unique_ptr<LevelWatcher> watcher_;  ///< This exists while the watched level is the bottom screen.
    bool replaying_last_attempt_ = false;
    bool has_quit_ = false;
    std::unique_ptr<AppContext> context_;
    std::vector<std::unique_ptr<Screen>> screens_;
};

}  // namespace slosh::app
