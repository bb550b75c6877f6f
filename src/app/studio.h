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

/// A pending change to the screen stack. It is applied between frames, so that no screen is destroyed while
/// its code is running.
struct Turn {
    static constexpr std::size_t all = std::numeric_limits<int>::max();

    std::size_t closed = 0;
    ScreenPointer opened;
};

/// Describes how the last frame showed the board.
struct Showing {
    std::optional<View> view;  ///< This is set if the board can be viewed in 3D.
    bool in_depth = false;
    int samples = 0;
    bool steers_by_motion = false;
    bool awaits_3d = false;  ///< The board was drawn flat because its 3D shader is not compiled yet.
};

/// The services and the state that all screens share.
struct Studio {
    std::filesystem::path data;
    Host* host;  ///< This is null on a desktop.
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
    // The three toys keep their state until the game ends.
    std::optional<Sandbox> sandbox;
    std::optional<Playground> playground;
    std::optional<Experiment> experiment;
    std::optional<Take> last_attempt;  ///< The last attempt that was steered or won.
    Tripod tripod;
    Pacer pacer;
    bool posing = false;
    Showing showing;
    Turn turn;

    Studio(std::filesystem::path folder, Host* its_host);

    void open(ScreenPointer screen) { turn.opened = std::move(screen); }
    void close() { ++turn.closed; }

    /// Replaces all the open screens. If `screen` is null, the game ends.
    void switch_to(ScreenPointer screen) { turn = {Turn::all, std::move(screen)}; }

    const Settings& settings() const { return saves.settings(); }
    double speed() const { return settings().speed / 100.0; }
    Cap cap(Control control) const { return cap_for(control, input, settings()); }
    void change(const Settings& settings);
    void set_full_screen(bool full);

    /// Makes this up direction the one at which the board is level.
    void calibrate(glm::dvec3 up);

    Manner manner() const;
    Layout layout(Dress dress = Dress::game) const { return Layout(window.size(), dress, manner()); }
    LiquidOptions liquid_options();
    std::filesystem::path own_levels() const { return home / "levels"; }

    /// Returns, for each level of the campaign, whether it may be played.
    std::vector<bool> open_stops() const;

    /// Returns the first level that is not won yet, or null.
    const Stop* next_unwon() const;

    /// Plays the sounds, and vibrates the gamepad or the phone to match.
    void sound(const Sounds& sounds);

    void turn_view();

    /// Draws the board, with the player's display options filled in. The caller sets the `still` option when
    /// motion steers the board. If it gives 3D parameters, and the player has chosen the 3D view, the board
    /// is drawn in 3D.
    void draw(Scene& scene, const Simulation& simulation, Moment& moment, Caption caption);

private:
    bool choose_ready_quality(const Level& level, Outlook& outlook);
    void fill_in(Outlook& outlook, View view) const;
    void stay_flat(const std::string& why);

    bool explained_view_ = false;
    std::optional<Quality> last_quality_;  ///< The quality that the 3D view was last drawn with.
};

}  // namespace slosh
