#include "slosh/app/game_loop.h"

#include "play_screen.h"

#include <chrono>
#include <thread>

namespace slosh {

void run_game(const std::vector<Stop>& stops, const std::filesystem::path& data) {
    using Clock = std::chrono::steady_clock;
    // For drivers that do not wait for the screen, and for a hidden window.
    constexpr std::chrono::milliseconds shortest_frame{3};

    Level first = read_level(stops.front().file);  // a broken level opens no window
    Window window(Window::Kind::on_screen);
    Renderer renderer(data);
    PlayScreen screen(stops, std::move(first), window, renderer);
    Input input;

    for (Clock::time_point last = Clock::now();;) {
        const Actions actions = input.poll(window.size_in_points());
        if (actions.quit) return;
        const Clock::time_point now = Clock::now();
        screen.update(actions, std::chrono::duration<double>(now - last).count());
        last = now;
        screen.draw();
        window.present();
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

}  // namespace slosh
