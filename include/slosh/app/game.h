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

/// The window, and the stack of screens in it.
class Game {
public:
    struct Idle {};

    // It opens on the title; on a level, whose file it follows; on a replay, with a tick paused there; or on
    // nothing.
    explicit Game(const std::filesystem::path& data, Host* host = nullptr);
    Game(const std::filesystem::path& data, const std::filesystem::path& level_file, Level level);
    Game(const std::filesystem::path& data, Replay replay, std::optional<int> tick);
    Game(const std::filesystem::path& data, Idle idle);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Takes input, goes on by this time, and draws. Returns false once the player has quit.
    bool frame(double seconds);

    /// Frame after frame, by the clock, until then.
    void run();

    /// Closes all screens, and tries again to store what the disk has refused. Throws an Error if that fails.
    void quit();

    /// As the window has it.
    std::string title() const;

    // For a host. What goes wrong is told to the player.
    void open(const std::vector<std::filesystem::path>& files);
    void import_progress(const std::filesystem::path& file);
    void tell(const std::string& text, bool alarming);
    void warn(const std::string& text);  ///< Of trouble that comes again and again.
    void renew_graphics();

    /// While it does, the picture should not turn with the screen.
    bool steers_by_motion() const;

    // For an editor, which has the window until it calls one of the first two. They return when the player
    // does.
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

    std::unique_ptr<LevelWatch> watch_;  ///< For as long as its level is the lowest screen.
    bool replays_last_ = false;
    bool has_quit_ = false;
    std::unique_ptr<Studio> studio_;
    std::vector<std::unique_ptr<Screen>> screens_;
};

}  // namespace slosh
