#include "slosh/app/app.h"

#include "app/screens/open_files.h"
#include "app/screens/screens.h"
#include "app/session/level_watcher.h"
#include "slosh/base/error.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace slosh::app {
namespace {

// Shows any Error as a notice, so that a level that fails to open does not end the game.
template <class Work>
void report_errors(AppContext& context, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        context.notices.notify({error.what(), true});
    }
}

// An arrow key that moves the focus in a menu must not also run the command that it is bound to.
Command menu_command_in(const Actions& actions) {
    return actions.menu_steps.empty() || actions.command == Command::back ? actions.command : Command::none;
}

}  // namespace

App::App(const std::filesystem::path& data, WebPlatform* web_platform)
    : context_(std::make_unique<AppContext>(data, web_platform)) {
    update_language();
    screens_.push_back(title_screen(*context_));
}

App::App(const std::filesystem::path& data, const std::filesystem::path& level_file, level::Level level)
    : watcher_(std::make_unique<LevelWatcher>(level_file, std::move(level))),
      context_(std::make_unique<AppContext>(data, nullptr)) {
    update_language();
    play_watched_level(false);
}

App::App(const std::filesystem::path& data, Idle /*idle*/)
    : is_hosted_(true), context_(std::make_unique<AppContext>(data, nullptr)) {
    context_->audio.set_volumes(0, 0);
}

App::App(const std::filesystem::path& data, level::Replay replay, std::optional<int> tick)
    : context_(std::make_unique<AppContext>(data, nullptr)) {
    update_language();
    screens_.push_back(viewer_screen(*context_, std::move(replay), tick));
}

App::~App() {
    context_->switch_to(nullptr);
    apply_screen_change();
}

void App::quit() {
    context_->switch_to(nullptr);
    apply_screen_change();
    context_->saves.take_messages();
    if (!context_->saves.retry())
        throw Error(ErrorCode::unwritable, "{}", fmt::join(context_->saves.take_messages(), "\n"));
}

// The editor's playtests stay in English, as the editor does.
void App::update_language() {
    if (!is_hosted_) report_errors(*context_, [&] { context_->update_language(); });
}

bool App::wants_editor() const {
    return context_->wants_editor;
}

std::string App::title() const {
    const std::string title = screens_.empty() ? "" : screens_.back()->title();
    return title.empty() ? "Slosh" : "Slosh: " + title;
}

bool App::open(const std::vector<std::filesystem::path>& files, FilePurpose purpose) {
    update_language();
    report_errors(*context_, [&] { open_files(*context_, files, purpose); });
    if (!context_->screen_change.opened) return false;
    apply_screen_change();
    shows_link_ = purpose == FilePurpose::link;
    return true;
}

std::optional<level::RecordedRun> App::playtest(level::Level level, std::optional<sim::SavedRun> start) {
    context_->last_attempt.reset();
    run_screen(playtest_screen(*context_, std::move(level), std::move(start)));
    return context_->last_attempt;
}

void App::show_replay(level::Replay replay) {
    run_screen(viewer_screen(*context_, std::move(replay), std::nullopt));
}

void App::run_screen(ScreenPointer screen) {
    context_->input.release_all();
    screens_.push_back(std::move(screen));
    pacer_.wake();
    run();
    context_->switch_to(nullptr);
    apply_screen_change();
    context_->audio.set_volumes(0, 0);
}

Window& App::window() {
    return context_->window;
}

render::Renderer& App::renderer() {
    return context_->renderer;
}

void App::play_watched_level(bool replaying) {
    AppContext& context = *context_;
    pacer_.wake();
    while (!screens_.empty()) screens_.pop_back();  // This ends the attempt.
    const LevelEntry entry = find_level_entry(context.all_levels(), watcher_->file());
    screens_.push_back(play_screen(context, entry, watcher_->level(), false));

    replaying_last_attempt_ = replaying && context.last_attempt;
    if (replaying && !replaying_last_attempt_)
        context.notices.notify({tr("There is no attempt to replay yet. Tilt the board first.")});
    if (replaying_last_attempt_)
        screens_.push_back(viewer_screen(
            context, level::replay_of(*context.last_attempt, watcher_->file(), watcher_->level()),
            std::nullopt));
}

// While the last attempt is being replayed, each save of the level restarts the replay.
void App::poll_level_file(const Actions& actions, double seconds) {
    replaying_last_attempt_ = replaying_last_attempt_ && screens_.size() > 1;
    const bool saved = watcher_->poll(seconds);
    const bool toggled = actions.command == Command::playtest;
    if (!saved && !toggled) return;
    context_->photo_mode = false;
    context_->notices.clear_note();
    play_watched_level(replaying_last_attempt_ != toggled);
    if (!saved) return;
    const bool can_replay = context_->last_attempt && !replaying_last_attempt_;
    context_->notices.show(
        {fmt::format("{} {}", can_replay ? tr("Reloaded. F5 replays your last attempt.") : tr("Reloaded."),
                     watcher_->warning())});
}

void App::notify(const std::string& text, bool is_warning) {
    context_->notices.notify({text, is_warning});
}

void App::warn(const std::string& text) {
    context_->notices.warn(text);
}

void App::recreate_graphics() {
    pacer_.wake();
    context_->thumbnails = {};
    context_->renderer.restore_context();
}

void App::on_full_screen_changed(bool full) {
    saves::Settings settings = context_->settings();
    settings.full_screen = full;
    context_->saves.set_settings(settings);
}

void App::render_sound(std::span<Vec2> frames) {
    context_->audio.render(frames);
}

bool App::claims_key(const char* key) const {
    return context_->input.keyboard().claims(key);
}

PageStatus App::page_status() const {
    const Screen& top = *screens_.back();
    return {.steers_by_motion = context_->last_frame.steers_by_motion && !top.is_dialog(),
            .can_go_back = top.can_go_back(),
            .shows_link = shows_link_,
            .takes_photo = context_->photo_mode,
            .has_unsaved_work = (context_->ink_toy_state && context_->ink_toy_state->is_unsaved()) ||
                                (context_->tank && context_->tank->sandbox.has_drawings())};
}

Screen& App::base_screen() const {
    return **std::find_if(screens_.rbegin(), screens_.rend() - 1,
                          [](const ScreenPointer& screen) { return !screen->is_dialog(); });
}

// The 3D view refines a still picture over many frames.
Motion App::motion() const {
    const LastFrameInfo& last = context_->last_frame;
    const bool refines =
        last.awaits_3d || (last.drawn_in_3d && last.samples < render::View3dParams::max_samples);
    return refines || context_->shows_profile ? Motion::full
                                              : std::max(base_screen().motion(), screens_.back()->motion());
}

render::Note App::current_note() const {
    if (watcher_ && !watcher_->error_message().empty()) return {watcher_->error_message(), true};
    const render::Note shown = context_->notices.shown();
    return context_->last_frame.awaits_3d && !shown.is_warning ? render::Note{tr("Preparing the 3D view…")}
                                                               : shown;
}

// Handles the commands that work on every screen.
void App::handle_global_input(const Actions& actions) {
    AppContext& context = *context_;
    if (actions.command == Command::toggle_profiler) context.shows_profile = !context.shows_profile;
    if (actions.command == Command::debug_view)
        context.debug_view = static_cast<render::DebugView>(
            (static_cast<std::size_t>(context.debug_view) + 1) % render::debug_view_names.size());
    if (actions.command == Command::full_screen) {
        saves::Settings settings = context.settings();
        settings.full_screen = !settings.full_screen;
        context.set_settings(settings);
    }
    // The player may have won a level in another window.
    if (!std::exchange(had_focus_, context.input.has_focus()) && had_focus_) context.saves.load_progress();
    const float volume_scale = context.input.has_focus() ? 0.01f : 0;
    context.audio.set_volumes(volume_scale * static_cast<float>(context.settings().sound),
                              volume_scale * static_cast<float>(context.settings().music));
    for (const std::string& message : context.saves.take_messages()) context.notices.warn(message);
}

// Handles the 3D view's input, if the last frame showed a board that can be viewed in 3D.
void App::handle_view_input(const Actions& actions, double seconds) {
    AppContext& context = *context_;
    const LastFrameInfo& last = context.last_frame;
    if (last.drawn_in_3d && last.samples < render::View3dParams::max_samples)
        context.dynamic_resolution.add_frame(seconds);
    if (!last.view || context.photo_mode) return;
    if (actions.command == Command::toggle_3d) context.toggle_3d();
    if (!last.drawn_in_3d) return;
    Actions for_camera = actions;
    if (screens_.back()->has_cursor() && !actions.cursor.yields_to_camera && actions.cursor.push != Vec2(0))
        for_camera.camera = {actions.camera.drag};
    const Vec2 size = context.layout().size;
    context.orbit_controller.update_in_play(*last.view, for_camera, screens_.back()->ui.pinch(),
                                            std::min(size.x, size.y), seconds);
}

void App::apply_screen_change() {
    ScreenChange change = std::exchange(context_->screen_change, {});
    if (change.close_count == 0 && !change.opened) return;
    pacer_.wake();
    context_->input.suppress_repeats();
    context_->notices.clear_note();
    if (!change.note.empty()) context_->notices.notify({change.note});
    for (; change.close_count > 0 && !screens_.empty(); --change.close_count) screens_.pop_back();
    if (screens_.empty()) watcher_.reset();
    shows_link_ = shows_link_ && !screens_.empty();
    if (change.opened) screens_.push_back(std::move(change.opened));
}

bool App::frame(double seconds) {
    AppContext& context = *context_;
    const Actions actions = context.input.poll(context.layout(), context.window.density(), seconds);
    has_quit_ = actions.command == Command::quit && context.web_platform == nullptr;
    if (has_quit_ || screens_.empty()) return false;

    context.profile.add(seconds, context.profiler.take());
    context.profiler.start();
    context.notices.advance(seconds);
    update_language();
    handle_global_input(actions);
    if (!actions.dropped_files.empty() && !is_hosted_) open(actions.dropped_files, FilePurpose::dropped);
    if (watcher_) report_errors(context, [&] { poll_level_file(actions, seconds); });
    if (screens_.empty()) return false;

    Screen& top = *screens_.back();
    top.ui.begin(actions, seconds, [&](Vec2 position) { return top.is_for_hand(position); });
    handle_view_input(actions, seconds);
    report_errors(context, [&] { top.update(actions, seconds); });
    if (&base_screen() != &top) base_screen().update_covered(seconds);
    if (actions.is_active() || std::exchange(window_size_, context.window.size()) != context.window.size())
        pacer_.wake();
    was_drawn_ = pacer_.advance(seconds, motion());
    if (was_drawn_) {
        context.last_frame = {};
        if (!base_screen().draw()) context.renderer.draw_backdrop(context.window.size());
    }

    const render::Layout layout = context.layout();
    gfx::Canvas& canvas = context.renderer.canvas();
    canvas.begin(layout.window, layout.pixels_per_point);
    report_errors(context, [&] { top.build_ui({canvas, top.ui, layout, menu_command_in(actions)}); });
    top.ui.end_list();
    top.ui.end();
    canvas.clip(std::nullopt);
    render::draw_note(canvas, current_note());
    if (canvas.content_hash() != std::exchange(menu_hash_, canvas.content_hash())) pacer_.wake();
    if (was_drawn_) {
        canvas.end();
        context.window.present();
    }

    if (top.ui.was_clicked() || top.ui.has_moved())
        context.audio.play(
            {std::nullopt,
             {{top.ui.was_clicked() ? audio::Cue::Kind::menu_press : audio::Cue::Kind::menu_move}}});
    apply_screen_change();
    if (screens_.empty() && context.web_platform != nullptr) screens_.push_back(title_screen(context));
    context.window.set_title(title());
    return !screens_.empty();
}

void App::run() {
    using Clock = std::chrono::steady_clock;
    // This limits the frame rate when the driver has no vsync or the window is hidden.
    constexpr std::chrono::milliseconds min_frame_time{3};
    constexpr std::chrono::milliseconds undrawn_frame_time{33};
    for (Clock::time_point last = Clock::now(), now = last;
         frame(std::chrono::duration<double>(now - last).count()); now = Clock::now()) {
        std::this_thread::sleep_until(now + (was_drawn_ ? min_frame_time : undrawn_frame_time));
        last = now;
    }
}

}  // namespace slosh::app
