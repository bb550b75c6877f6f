#include "slosh/app/game_loop.h"

#include "play_screen.h"
#include "viewer_screen.h"

#include <chrono>
#include <thread>

namespace slosh {
namespace {

void run_until_quit(Screen& screen, Studio& studio) {
    using Clock = std::chrono::steady_clock;
    // For drivers that do not wait for the screen, and for a hidden window.
    constexpr std::chrono::milliseconds shortest_frame{3};

    Input input;
    for (Clock::time_point last = Clock::now();;) {
        const Actions actions = input.poll(studio.window.size_in_points());
        if (actions.quit) return;
        const Clock::time_point now = Clock::now();
        const double seconds = std::chrono::duration<double>(now - last).count();
        last = now;
        studio.begin_frame(actions, seconds);
        screen.update(actions, seconds);
        screen.draw();
        studio.window.present();
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

}  // namespace

void run_game(const std::vector<Stop>& stops, const std::filesystem::path& data) {
    Level first = read_level(stops.front().file);  // a broken level opens no window
    Studio studio(data);
    PlayScreen screen(stops, std::move(first), studio);
    run_until_quit(screen, studio);
}

void run_viewer(Replay replay, std::optional<int> tick, const std::filesystem::path& data) {
    Studio studio(data);
    ViewerScreen screen(std::move(replay), tick, studio);
    run_until_quit(screen, studio);
}

}  // namespace slosh
