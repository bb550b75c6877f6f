#include "slosh/app/game.h"

#include "level_watch.h"
#include "screens.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/level/limits.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace slosh {
namespace {

// Shows any Error as a notice, so that a level that fails to open does not end the game.
template <class Work>
void with_errors_told(Studio& studio, const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        studio.notices.tell({error.what(), true});
    }
}

// An arrow key that moves the focus in a menu must not also run the command that it is bound to.
Command menu_command_in(const Actions& actions) {
    return actions.steps.empty() || actions.command == Command::back ? actions.command : Command::none;
}

}  // namespace

Game::Game(const std::filesystem::path& data, Host* host) : studio_(std::make_unique<Studio>(data, host)) {
    screens_.push_back(title_screen(*studio_));
}

Game::Game(const std::filesystem::path& data, const std::filesystem::path& level_file, Level level)
    : watch_(std::make_unique<LevelWatch>(level_file, std::move(level))),
      studio_(std::make_unique<Studio>(data, nullptr)) {
    play_watched(false);
}

Game::Game(const std::filesystem::path& data, Idle /*idle*/)
    : studio_(std::make_unique<Studio>(data, nullptr)) {
    studio_->speaker.set_volumes(0, 0);
}

Game::Game(const std::filesystem::path& data, Replay replay, std::optional<int> tick)
    : studio_(std::make_unique<Studio>(data, nullptr)) {
    screens_.push_back(viewer_screen(*studio_, std::move(replay), tick));
}

Game::~Game() {
    studio_->switch_to(nullptr);
    make_turn();
}

void Game::quit() {
    studio_->switch_to(nullptr);
    make_turn();
    studio_->saves.take_news();
    if (!studio_->saves.retry())
        throw Error(Fault::unwritable, "{}", fmt::join(studio_->saves.take_news(), "\n"));
}

std::string Game::title() const {
    const std::string title = screens_.empty() ? "" : screens_.back()->title();
    return title.empty() ? "Slosh" : "Slosh: " + title;
}

void Game::open(const std::vector<std::filesystem::path>& files) {
    with_errors_told(*studio_, [&] { studio_->switch_to(screen_for_files(*studio_, files)); });
    make_turn();
}

std::optional<Take> Game::try_out(Level level) {
    studio_->last_attempt.reset();
    visit(play_screen(*studio_, {{}, "", "TRIAL"}, std::move(level), false));
    return studio_->last_attempt;
}

void Game::show(Replay replay) {
    visit(viewer_screen(*studio_, std::move(replay), std::nullopt));
}

void Game::visit(ScreenPointer screen) {
    studio_->input.let_go();
    screens_.push_back(std::move(screen));
    run();
    studio_->switch_to(nullptr);
    make_turn();
    studio_->speaker.set_volumes(0, 0);
}

Window& Game::window() {
    return studio_->window;
}

Renderer& Game::renderer() {
    return studio_->renderer;
}

void Game::play_watched(bool replaying) {
    Studio& studio = *studio_;
    while (!screens_.empty()) screens_.pop_back();  // This ends the attempt.
    Stop stop = stop_among(studio.campaign, watch_->file());
    if (stop.key.empty()) stop = stop_among(own_levels_in(studio.own_levels()), watch_->file());
    screens_.push_back(play_screen(studio, stop, watch_->level(), false));

    replays_last_ = replaying && studio.last_attempt;
    if (replaying && !replays_last_)
        studio.notices.tell({"There is no attempt to replay yet. Tilt the board first."});
    if (replays_last_)
        screens_.push_back(viewer_screen(
            studio, replay_of(*studio.last_attempt, watch_->file(), watch_->level()), std::nullopt));
}

// While the last attempt is being replayed, each save of the level restarts the replay.
void Game::heed_file(const Actions& actions, double seconds) {
    replays_last_ = replays_last_ && screens_.size() > 1;
    const bool saved = watch_->look(seconds);
    const bool toggled = actions.command == Command::try_out;
    if (!saved && !toggled) return;
    studio_->posing = false;
    studio_->notices.forget_remarks();
    play_watched(replays_last_ != toggled);
    if (!saved) return;
    const bool offers = studio_->last_attempt && !replays_last_;
    studio_->notices.show(
        {fmt::format("Reloaded.{} {}", offers ? " F5 replays your last attempt." : "", watch_->warning())});
}

void Game::import_progress(const std::filesystem::path& file) {
    with_errors_told(*studio_, [&] {
        studio_->saves.import(read_file(file, limits::file_bytes));
        tell(fmt::format("Imported. Levels won: {}.", studio_->saves.progress().levels.size()), false);
    });
}

void Game::tell(const std::string& text, bool alarming) {
    studio_->notices.tell({text, alarming});
}

void Game::warn(const std::string& text) {
    studio_->notices.warn(text);
}

void Game::renew_graphics() {
    studio_->gallery = {};
    studio_->renderer.renew();
}

bool Game::steers_by_motion() const {
    return studio_->showing.steers_by_motion && !screens_.back()->is_dialog();
}

Screen& Game::ground() const {
    return **std::find_if(screens_.rbegin(), screens_.rend() - 1,
                          [](const ScreenPointer& screen) { return !screen->is_dialog(); });
}

Note Game::note() const {
    if (watch_ && !watch_->fault().empty()) return {watch_->fault(), true};
    const Note shown = studio_->notices.shown();
    return studio_->showing.awaits_3d && !shown.alarming ? Note{"Preparing the 3D view…"} : shown;
}

// Handles the commands that work on every screen.
void Game::heed(const Actions& actions) {
    Studio& studio = *studio_;
    if (actions.command == Command::profile) studio.shows_profile = !studio.shows_profile;
    if (actions.command == Command::lens)
        studio.lens = static_cast<Lens>((static_cast<std::size_t>(studio.lens) + 1) % lens_names.size());
    if (actions.command == Command::full_screen) {
        Settings settings = studio.settings();
        settings.full_screen = !settings.full_screen;
        studio.change(settings);
    }
    const float loudness = studio.input.has_focus() ? 0.01f : 0;
    studio.speaker.set_volumes(loudness * static_cast<float>(studio.settings().sound),
                               loudness * static_cast<float>(studio.settings().music));
    for (const std::string& news : studio.saves.take_news()) studio.notices.warn(news);
}

// Handles the 3D view's input, if the last frame showed a board that can be viewed in 3D.
void Game::heed_view(const Actions& actions, double seconds) {
    Studio& studio = *studio_;
    const Showing& last = studio.showing;
    if (last.in_depth && last.samples < Outlook::most_samples) studio.pacer.watch(seconds);
    if (!last.view || studio.posing) return;
    if (actions.command == Command::view) studio.turn_view();
    const Vec2 size = studio.layout().size;
    if (last.in_depth) studio.tripod.steer(*last.view, actions, std::min(size.x, size.y), seconds);
}

void Game::make_turn() {
    Turn turn = std::exchange(studio_->turn, {});
    if (turn.closed == 0 && !turn.opened) return;
    studio_->input.settle();
    studio_->notices.forget_remarks();
    for (; turn.closed > 0 && !screens_.empty(); --turn.closed) screens_.pop_back();
    if (screens_.empty()) watch_.reset();
    if (turn.opened) screens_.push_back(std::move(turn.opened));
}

bool Game::frame(double seconds) {
    Studio& studio = *studio_;
    const Actions actions = studio.input.poll(studio.layout(), studio.window.density(), seconds);
    has_quit_ = actions.command == Command::quit && studio.host == nullptr;
    if (has_quit_ || screens_.empty()) return false;

    studio.profile.add(seconds, studio.profiler.take());
    studio.profiler.start();
    studio.notices.pass(seconds);
    heed(actions);
    heed_view(actions, seconds);
    if (watch_) with_errors_told(studio, [&] { heed_file(actions, seconds); });
    if (screens_.empty()) return false;

    Screen& top = *screens_.back();
    top.ui.begin(actions, seconds);
    with_errors_told(studio, [&] { top.update(actions, seconds); });
    if (&ground() != &top) ground().idle(seconds);
    studio.showing = {};
    if (!ground().draw()) studio.renderer.draw_backdrop(studio.window.size());

    const Layout layout = studio.layout();
    Canvas& canvas = studio.renderer.canvas();
    canvas.begin(layout.window, layout.point);
    with_errors_told(studio, [&] { top.offer({canvas, top.ui, layout, menu_command_in(actions)}); });
    top.ui.end_list();
    top.ui.end();
    canvas.clip(std::nullopt);
    draw_note(canvas, layout, note());
    canvas.end();
    studio.window.present();

    if (top.ui.was_clicked() || top.ui.has_moved())
        studio.speaker.play({std::nullopt, {{top.ui.was_clicked() ? Cue::Kind::press : Cue::Kind::step}}});
    make_turn();
    if (screens_.empty() && studio.host != nullptr) screens_.push_back(title_screen(studio));
    studio.window.set_title(title());
    return !screens_.empty();
}

void Game::run() {
    using Clock = std::chrono::steady_clock;
    // This limits the frame rate when the driver has no vsync or the window is hidden.
    constexpr std::chrono::milliseconds shortest_frame{3};
    for (Clock::time_point last = Clock::now(), now = last;
         frame(std::chrono::duration<double>(now - last).count()); now = Clock::now()) {
        std::this_thread::sleep_until(now + shortest_frame);
        last = now;
    }
}

}  // namespace slosh
