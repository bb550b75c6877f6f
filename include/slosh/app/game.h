#pragma once

#include "slosh/level/replay_writer.h"

#include <memory>
#include <vector>

namespace slosh {

class Host;
class LevelWatch;
class Renderer;
class Window;
class Screen;
struct Actions;
struct Note;
struct Studio;

/// The application: it owns the window and the stack of screens, and runs the frames.
class Game {
public:
    struct Idle {};

    // In order, these start on the title screen; on a level, which reloads when its file changes; on a
    // replay, paused at `tick` if that is given; and with no screen.
    explicit Game(const std::filesystem::path& data, Host* host = nullptr);
    Game(const std::filesystem::path& data, const std::filesystem::path& level_file, Level level);
    Game(const std::filesystem::path& data, Replay replay, std::optional<int> tick);
    Game(const std::filesystem::path& data, Idle idle);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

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
    void tell(const std::string& text, bool alarming);
    void warn(const std::string& text);  ///< Use this for a problem that recurs.
    void renew_graphics();

    /// Returns whether the accelerometer steers. While it does, the picture must not rotate with the screen.
    bool steers_by_motion() const;

    // The editor calls these. `playtest` and `show_replay` take over the window until the player leaves.
    std::optional<Take> try_out(Level level);
    void show(Replay replay);
    bool has_quit() const { return has_quit_; }
    Window& window();
    Renderer& renderer();

private:
    void visit(std::unique_ptr<Screen> screen);
    void play_watched(bool replaying);
    void heed_file(const Actions& actions, double seconds);
    void heed(const Actions& actions);
    void heed_view(const Actions& actions, double seconds);
    void make_turn();
    Screen& ground() const;
    Note note() const;

    std::unique_ptr<LevelWatch> watch_;  ///< This exists while the watched level is the bottom screen.
    bool replays_last_ = false;
    bool has_quit_ = false;
    std::unique_ptr<Studio> studio_;
    std::vector<std::unique_ptr<Screen>> screens_;
};

}  // namespace slosh
