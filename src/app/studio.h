#pragma once

#include "controls.h"
#include "gallery.h"
#include "laboratory.h"
#include "notices.h"
#include "pacer.h"
#include "playground.h"
#include "screen.h"
#include "slosh/app/archive.h"
#include "slosh/app/campaign.h"
#include "slosh/app/host.h"
#include "slosh/app/profiler.h"
#include "slosh/app/spectacle.h"
#include "slosh/app/window.h"
#include "slosh/game/sandbox.h"
#include "slosh/saves/saves.h"
#include "speaker.h"
#include "tripod.h"

namespace slosh {

/// A change of screens. It is made between frames, so that none goes while it is at work.
struct Turn {
    static constexpr std::size_t all = std::numeric_limits<int>::max();

    std::size_t closed = 0;
    ScreenPointer opened;
};

/// What a frame showed of a board.
struct Showing {
    std::optional<View> view;  ///< If it could be seen in 3D,
    bool in_depth = false;     ///< and whether it was.
    int samples = 0;
    bool steers_by_motion = false;
    bool awaits_3d = false;  ///< The board was drawn flat because its 3D shader is not compiled yet.
};

/// What every screen shares.
struct Studio {
    std::filesystem::path data;
    Host* host;  ///< Null on a desktop.
    std::filesystem::path home = home_folder();
    std::vector<Stop> campaign;
    Saves saves{home, {.motion = host != nullptr, .bindings = {}}};
    Window window{Window::Kind::on_screen};
    Renderer renderer{data};
    Gallery gallery;
    Input input{host != nullptr ? Device::touch : Device::keys};
    Speaker speaker;
    Notices notices;
    Profiler profiler;
    Profile profile;
    bool shows_profile = false;
    Lens lens = Lens::game;
    std::optional<Sandbox> sandbox;  ///< These are as they were left, until the game ends.
    std::optional<Playground> playground;
    std::optional<Experiment> experiment;
    std::optional<Take> last_attempt;  ///< That was steered or won.
    Tripod tripod;
    Pacer pacer;
    bool posing = false;  ///< For a photo.
    Showing showing;      ///< The latest.
    Turn turn;

    Studio(std::filesystem::path folder, Host* its_host);

    void open(ScreenPointer screen) { turn.opened = std::move(screen); }
    void close() { ++turn.closed; }

    /// In place of all that are open. With none, the game ends.
    void switch_to(ScreenPointer screen) { turn = {Turn::all, std::move(screen)}; }

    const Settings& settings() const { return saves.settings(); }
    double speed() const { return settings().speed / 100.0; }
    Cap cap(Control control) const { return cap_for(control, input, settings()); }
    void change(const Settings& settings);
    void set_full_screen(bool full);

    /// From now on, the board is level when up is this way.
    void calibrate(glm::dvec3 up);

    Manner manner() const;
    Layout layout(Dress dress = Dress::game) const { return Layout(window.size(), dress, manner()); }
    LiquidOptions liquid_options();
    std::filesystem::path own_levels() const { return home / "levels"; }

    /// Which of the campaign's levels may be played.
    std::vector<bool> open_stops() const;

    /// The first that is not won, or null.
    const Stop* next_unwon() const;

    /// Through the speaker, and what the player holds.
    void sound(const Sounds& sounds);

    /// From the flat board to the 3D view, or back.
    void turn_view();

    /// Fills in the caption's manner. A board that the caption keeps `still` is one that motion steers. One
    /// that it gives an outlook is shown in 3D, if the player wants that.
    void draw(Scene& scene, const Simulation& simulation, Moment& moment, Caption caption);

private:
    bool choose_ready_quality(const Level& level, Outlook& outlook);
    void fill_in(Outlook& outlook, View view) const;
    void stay_flat(const std::string& why);

    bool explained_view_ = false;
    std::optional<Quality> last_quality_;  ///< That the 3D view was last drawn with.
};

}  // namespace slosh
