#include "app/input/keyboard.h"

#include <algorithm>
#include <utility>

namespace slosh::app {
namespace {

Command reserved_command(SDL_Scancode key) {
    switch (key) {
        case SDL_SCANCODE_SPACE:
        case SDL_SCANCODE_RETURN:
        case SDL_SCANCODE_KP_ENTER: return Command::confirm;
        case SDL_SCANCODE_AC_BACK:
        case SDL_SCANCODE_ESCAPE: return Command::back;
        case SDL_SCANCODE_F2: return Command::save;
        case SDL_SCANCODE_F3: return Command::toggle_profiler;
        case SDL_SCANCODE_F4: return Command::debug_view;
        case SDL_SCANCODE_F11: return Command::full_screen;
        default: return Command::none;
    }
}

// Matches a key by its letter, or by its position on a layout that has no Latin letters.
bool is_key(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode scancode) {
    return key.sym < 0x80 ? key.sym == letter : key.scancode == scancode;
}

// These are in the order of the first four controls. Positive y is down.
constexpr std::array<glm::ivec2, 4> key_directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
constexpr std::array arrow_keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN};

}  // namespace

void Keyboard::bind(const saves::Bindings& bindings) {
    for (std::size_t i = 0; i < bound_.size(); ++i) {
        for (std::size_t slot = 0; slot < 2; ++slot) {
            const std::string& key = bindings.keys.at(i).at(slot);
            bound_.at(i).at(slot) =
                is_reserved(key) ? SDL_SCANCODE_UNKNOWN : SDL_GetScancodeFromName(key.c_str());
        }
    }
}

std::string Keyboard::label_of(const std::string& key) {
    constexpr std::array<const char*, 4> arrows{"←", "→", "↑", "↓"};
    const SDL_Scancode scancode = SDL_GetScancodeFromName(key.c_str());
    if (scancode == SDL_SCANCODE_UNKNOWN) return "";
    for (std::size_t i = 0; i < arrows.size(); ++i) {
        if (scancode == arrow_keys.at(i)) return arrows.at(i);
    }
    const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return label.empty() ? key : label;
}

bool Keyboard::is_reserved(const std::string& key) {
    return reserved_command(SDL_GetScancodeFromName(key.c_str())) != Command::none;
}

std::optional<saves::Control> Keyboard::control_of(SDL_Scancode key) const {
    for (std::size_t i = 0; i < bound_.size(); ++i) {
        if (bound_.at(i)[0] == key || bound_.at(i)[1] == key) return static_cast<saves::Control>(i);
    }
    return std::nullopt;
}

bool Keyboard::claims(const char* key) const {
    const SDL_Scancode scancode = SDL_GetScancodeFromName(key);
    return capturing_ || (scancode != SDL_SCANCODE_UNKNOWN && control_of(scancode));
}

// The arrow keys always move the focus in menus, whatever they are bound to.
void Keyboard::add_menu_step(SDL_Scancode key, Actions& actions) const {
    const auto arrow =
        static_cast<std::size_t>(std::find(arrow_keys.begin(), arrow_keys.end(), key) - arrow_keys.begin());
    const auto bound = static_cast<std::size_t>(control_of(key).value_or(saves::Control::pause));
    if (const std::size_t direction_index = arrow < key_directions.size() ? arrow : bound;
        direction_index < key_directions.size())
        actions.menu_steps.push_back(key_directions.at(direction_index));
}

Command Keyboard::command_for(const SDL_Keysym& key) const {
    if ((key.mod & KMOD_CTRL) != 0 && is_key(key, SDLK_q, SDL_SCANCODE_Q)) return Command::quit;
    if ((key.mod & KMOD_ALT) != 0 && key.scancode == SDL_SCANCODE_RETURN) return Command::full_screen;
    if (const std::optional<saves::Control> control = control_of(key.scancode)) {
        if (control == saves::Control::rewind) return Command::undo;
        if (control == saves::Control::restart) return Command::restart;
        if (control == saves::Control::hint) return Command::hint;
        if (control == saves::Control::view) return Command::toggle_3d;
        if (control == saves::Control::photo) return Command::photo;
        return control == saves::Control::pause ? Command::pause : Command::none;
    }
    if (is_key(key, SDLK_t, SDL_SCANCODE_T)) return Command::take_over;
    if (is_key(key, SDLK_m, SDL_SCANCODE_M)) return Command::toggle_zoom;
    if (key.scancode == SDL_SCANCODE_F5) return Command::playtest;
    if (key.scancode == SDL_SCANCODE_HOME) return Command::to_start;
    return key.scancode == SDL_SCANCODE_END ? Command::to_end : reserved_command(key.scancode);
}

void Keyboard::handle(const SDL_KeyboardEvent& event, Actions& actions) {
    const SDL_Scancode key = event.keysym.scancode;
    if (key <= SDL_SCANCODE_UNKNOWN || key >= SDL_NUM_SCANCODES) return;
    if (event.state == SDL_RELEASED) {
        held_[key] = false;
        return;
    }
    if (event.repeat != 0 && key != repeating_) return;
    actions.device = Device::keys;
    if (capturing_ && key != SDL_SCANCODE_ESCAPE) {
        if (event.repeat == 0) actions.captured_key = SDL_GetScancodeName(key);
        return suppress_held();
    }
    held_[key] = tapped_[key] = true;
    repeating_ = key;
    add_menu_step(key, actions);
    if (is_key(event.keysym, SDLK_PERIOD, SDL_SCANCODE_PERIOD)) ++actions.ticks_stepped;
    if (is_key(event.keysym, SDLK_COMMA, SDL_SCANCODE_COMMA)) --actions.ticks_stepped;
    if (event.repeat == 0) actions.command = command_for(event.keysym);
}

void Keyboard::add_held(Actions& actions) {
    const auto down = held_ | std::exchange(tapped_, {});
    const auto is_down = [&](std::size_t control) {
        return down[bound_.at(control)[0]] || down[bound_.at(control)[1]];
    };
    for (std::size_t i = 0; i < key_directions.size(); ++i) {
        if (is_down(i)) actions.direction += DVec2(key_directions.at(i)) * DVec2(1, -1);
    }
    actions.rewind = actions.rewind || is_down(static_cast<std::size_t>(saves::Control::rewind));

    // These keys move the cursor or the camera, unless they are bound to a control.
    const auto key_axis = [&](SDL_Scancode less, SDL_Scancode more) {
        return (down[more] && !control_of(more) ? 1.0f : 0.0f) -
               (down[less] && !control_of(less) ? 1.0f : 0.0f);
    };
    const Vec2 push(key_axis(SDL_SCANCODE_J, SDL_SCANCODE_L), key_axis(SDL_SCANCODE_K, SDL_SCANCODE_I));
    actions.cursor = {push, down[SDL_SCANCODE_SPACE], down[SDL_SCANCODE_LSHIFT] || down[SDL_SCANCODE_RSHIFT]};
    actions.camera.orbit += push;
    actions.camera.zoom += key_axis(SDL_SCANCODE_MINUS, SDL_SCANCODE_EQUALS);
}

}  // namespace slosh::app
