#pragma once

#include "app/input/controls.h"
#include "app/library.h"
#include "app/platform/audio_device.h"
#include "app/screens/screen.h"
#include "app/toys/ink_toy.h"
#include "app/toys/metaball_toy.h"
#include "app/translator.h"
#include "app/ui/notices.h"
#include "app/ui/thumbnail_cache.h"
#include "app/view3d/dynamic_resolution.h"
#include "app/view3d/orbit_controller.h"
#include "slosh/app/campaign.h"
#include "slosh/app/platform/profiler.h"
#include "slosh/app/platform/web_platform.h"
#include "slosh/app/platform/window.h"
#include "slosh/app/session/replay_store.h"
#include "slosh/app/session/sim_presenter.h"
#include "slosh/saves/saves.h"
#include "slosh/sim/sandbox.h"

namespace slosh::app {

/// A pending change to the screen stack. It is applied between frames, so that no screen is destroyed while
/// its code is running.
struct ScreenChange {
    static constexpr std::size_t all = std::numeric_limits<int>::max();

    std::size_t close_count = 0;
    ScreenPointer opened;
    std::string note{};  ///< A message to show on the next screen.
};

/// Describes how the last frame showed the board.
struct LastFrameInfo {
    std::optional<level::View> view;  ///< This is set if the board can be viewed in 3D.
    bool drawn_in_3d = false;
    int samples = 0;
    bool steers_by_motion = false;
    bool awaits_3d = false;  ///< The 3D shader that is wanted is not compiled yet.
    glm::mat4 board_to_clip{1};
};

/// The sandbox's tank, and how the screen was rotated when it was made.
struct TankState {
    sim::Sandbox sandbox;
    int screen_quarter_turns;
};

/// The services and the state that all screens share.
struct AppContext {
    std::filesystem::path data;
    WebPlatform* web_platform;  ///< This is null on a desktop.
    std::filesystem::path home = home_folder();
    std::vector<LevelEntry> campaign;
    Library library{home / "levels"};
    saves::Saves saves{home, {.motion_control = web_platform != nullptr, .bindings = {}}};
    Translator translator{data, web_platform};
    Window window{Window::Kind::on_screen};
    render::Renderer renderer{data};
    ThumbnailCache thumbnails;
    Input input{web_platform != nullptr && web_platform->has_touch_screen() ? Device::touch : Device::keys};
    AudioDevice audio{web_platform != nullptr ? AudioDevice::Output::pulled : AudioDevice::Output::system};
    Notices notices;
    Profiler profiler;
    render::FrameProfile profile;
    bool shows_profile = false;
    render::DebugView debug_view = render::DebugView::game;
    // The three toys keep their state until the game ends.
    std::optional<glm::dvec3> last_rest_up;
    std::optional<TankState> tank;
    std::optional<MetaballToy> metaball_toy;
    std::optional<InkToyState> ink_toy_state;
    std::optional<level::RecordedRun> last_attempt;  ///< The last attempt that was steered or won.
    OrbitController orbit_controller;
    DynamicResolution dynamic_resolution;
    bool photo_mode = false;
    bool wants_editor = false;
    LastFrameInfo last_frame;
    ScreenChange screen_change;

    AppContext(std::filesystem::path folder, WebPlatform* platform);

    void open(ScreenPointer screen) { screen_change.opened = std::move(screen); }
    void close() { ++screen_change.close_count; }

    /// Replaces all the open screens. If `screen` is null, the game ends.
    void switch_to(ScreenPointer screen) { screen_change = {ScreenChange::all, std::move(screen)}; }

    const saves::Settings& settings() const { return saves.settings(); }
    double speed() const { return settings().speed / 100.0; }
    render::KeyIcon key_icon(saves::Control control) const {
        return key_icon_for(control, input, settings());
    }
    void set_settings(const saves::Settings& settings);
    void set_full_screen(bool full);

    /// Puts the player's language into use, once it is there.
    void update_language();

    /// Translates the name, a hint or other words of the level in this file.
    std::string level_words(const std::filesystem::path& file, std::string_view text) {
        return tr_level(text, translator.catalogue_for(file));
    }

    /// Makes this up direction the one at which every tray is level.
    void calibrate(glm::dvec3 up);

    render::DisplayOptions display_options() const;
    render::Layout layout(render::HudMode hud_mode = render::HudMode::game) const {
        return render::Layout(window.size(), hud_mode, display_options());
    }
    physics::LiquidOptions liquid_options();
    std::filesystem::path ink_scenes_folder() const { return home / "ink"; }
    int screen_quarter_turns() const {
        return web_platform != nullptr ? web_platform->quarter_turns() : display_quarter_turns();
    }

    /// Makes sure that a file that was just written in the player's folder will last. If the browser will not
    /// store it, this removes the file and throws an Error.
    void commit_new_file(const std::filesystem::path& file) const;

    /// Call this after a change to the library, so that a browser stores it.
    void commit_library() const;

    /// Returns the levels of the campaign, and then those of the library.
    std::vector<LevelEntry> all_levels();

    /// Returns the campaign, the pack or the folder that has this level, and its index there. The list is
    /// empty if there is none.
    std::pair<std::vector<LevelEntry>, std::size_t> list_holding(const LevelEntry& entry);

    /// Returns the next level in the same list, passing over a bonus that is locked.
    std::optional<LevelEntry> level_after(const LevelEntry& entry);

    /// Returns the first level that can be won but is not won yet and is no bonus, or null.
    const LevelEntry* next_unwon() const;

    /// Plays the sounds, and vibrates the gamepad or the phone to match.
    void play_sounds(const audio::Sounds& sounds);

    void toggle_3d();

    /// Draws the board, with the player's display options filled in. The caller sets `fixed_board` when
    /// motion steers the board. If it gives 3D parameters, and the player has chosen the 3D view, the board
    /// is drawn in 3D.
    void draw(render::LevelScene& scene, const sim::Simulation& simulation, render::RenderState& state,
              render::FrameOptions options);

private:
    bool choose_ready_quality(const level::Level& level, render::View3dParams& params_3d);
    void fill_3d_params(render::View3dParams& params_3d, level::View view) const;
    void fall_back_to_2d(const std::string& why);

    bool explained_view_ = false;
    std::optional<render::Quality> last_quality_;  ///< The quality that the 3D view was last drawn with.
};

}  // namespace slosh::app
