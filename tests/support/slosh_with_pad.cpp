// Runs the game with a virtual gamepad that is driven from standard input, because SDL cannot attach one to
// another process. Each line is "plug", "unplug", or SDL's name for a button or an axis followed by its
// value. One line is read per frame.

#include "devices.h"
#include "slosh/app/app.h"
#include "slosh/app/campaign.h"

#include <poll.h>

#include <array>
#include <cstdio>
#include <optional>
#include <sstream>

namespace {

void handle_line(const char* line, std::optional<slosh::VirtualPad>& pad) {
    std::string word;
    double value = 0;
    std::istringstream(line) >> word >> value;
    if (word == "plug") pad.emplace();
    if (word == "unplug") pad.reset();
    if (!pad) return;
    if (const auto axis = SDL_GameControllerGetAxisFromString(word.c_str());
        axis != SDL_CONTROLLER_AXIS_INVALID)
        pad->set(axis, value);
    if (const auto button = SDL_GameControllerGetButtonFromString(word.c_str());
        button != SDL_CONTROLLER_BUTTON_INVALID)
        pad->set(button, value != 0);
}

}  // namespace

int main() {
    static_cast<void>(std::setvbuf(stdin, nullptr, _IONBF, 0));
    slosh::app::App app(slosh::app::data_folder());
    std::optional<slosh::VirtualPad> pad;
    for (Uint64 last = SDL_GetTicks64(), now = last; app.frame(static_cast<double>(now - last) / 1000);
         now = SDL_GetTicks64()) {
        last = now;
        pollfd input{0, POLLIN, 0};
        std::array<char, 80> line{};
        if (poll(&input, 1, 0) > 0 && std::fgets(line.data(), line.size(), stdin) != nullptr)
            handle_line(line.data(), pad);
    }
    return 0;
}
