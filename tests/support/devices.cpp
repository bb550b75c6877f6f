#include "devices.h"

#include <initializer_list>

namespace slosh {

VirtualPad::VirtualPad() {
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.userdata = &rumbles_;
    pad.Rumble = [](void* rumbles, Uint16 /*low*/, Uint16 high) {
        *static_cast<int*>(rumbles) += high > 0 ? 1 : 0;
        return 0;
    };
    index_ = SDL_JoystickAttachVirtualEx(&pad);
    joystick_ = SDL_JoystickOpen(index_);
    for (const SDL_GameControllerAxis trigger :
         {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
        set(trigger, -1);
}

VirtualPad::~VirtualPad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(index_);
}

void VirtualPad::set(SDL_GameControllerButton button, bool down) const {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
}

void VirtualPad::set(SDL_GameControllerAxis axis, double share) const {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(32767 * share));
}

void send_key(SDL_Scancode key, bool down) {
    SDL_Event event{};
    event.key = {down ? SDL_KEYDOWN : SDL_KEYUP,          0, 0, static_cast<Uint8>(down), 0, 0, 0,
                 {key, SDL_GetKeyFromScancode(key), 0, 0}};
    SDL_PushEvent(&event);
}

}  // namespace slosh
