#pragma once

#include "input.h"
#include "slosh/app/profiler.h"
#include "slosh/app/window.h"

namespace slosh {

/// What every screen shares.
struct Studio {
    Window window{Window::Kind::on_screen};
    Renderer renderer;
    Profiler profiler;
    Profile profile;
    bool shows_profile = false;
    Lens lens = Lens::game;

    explicit Studio(const std::filesystem::path& data) : renderer(data) {}

    LiquidOptions liquid_options();
    void begin_frame(const Actions& actions, double seconds);
    void draw(const Moment& moment, Caption caption);
};

class Screen {
public:
    virtual ~Screen() = default;
    virtual void update(const Actions& actions, double seconds) = 0;
    virtual void draw() = 0;
};

}  // namespace slosh
