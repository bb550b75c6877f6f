#include "app/input/hand_input.h"
#include "app/input/steering_input.h"
#include "app/screens/player_camera.h"
#include "app/screens/screens.h"
#include "app/session/replay_autosaver.h"
#include "app/session/waypoint_keeper.h"
#include "app/tutorial/tutorial.h"
#include "slosh/daily/daily.h"
#include "slosh/level/json/json_file.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr double seconds_to_results = 2.3;  // The win belongs to those who waited for the liquid.
constexpr double seconds_to_settle = 2;     // After a loss, the liquid halts and the banner appears.

// The screen on which a level is played.
class PlayScreen final : public Screen {
public:
    PlayScreen(AppContext& context, LevelEntry entry, level::Level level)
        : context_(context),
          entry_(std::move(entry)),
          session_(std::move(level), context.liquid_options()),
          scene_(session_.simulation()),
          autosaver_(session_, entry_.file, context.home, context.notices),
          waypoints_(context, entry_, session_),
          tutorial_(this->level(), context.saves.progress().lessons),
          camera_(context, this->level()) {
        load_ghost();
    }

    ~PlayScreen() override {
        end_attempt();
        save_lessons();
    }
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    void take_over(const sim::Simulation& simulation, sim::Recording recording, level::Tilt tilt) {
        session_.take_over(simulation, std::move(recording), tilt);
        autosaver_.mark_saved();
        taken_over_ = true;
        wait_for_player();
    }

    void resume_from(sim::SavedRun start) {
        session_.resume_from(std::move(start));
        wait_for_player();
    }

    void resume_from_waypoint() {
        has_resumed_ = waypoints_.resume();
        if (!has_resumed_) return;
        autosaver_.mark_saved();
        wait_for_player();
    }

    // Nothing moves until the player does something, unless there is nothing to do.
    void wait_for_player() {
        if (level().max_tilt > 0 || level().has_actions()) steering_input_.wait();
    }

    std::string title() const override {
        const std::string name = words(level().name);
        if (outcome() == level::Outcome::lost) return tr_format("{} (spilled)", name);
        return is_playtest() && session_.score() ? tr_format("{} (poured)", name) : name;
    }

    // When the device steers, fingers are free, except that two of them turn the 3D view.
    bool is_for_hand(Vec2 position) const override {
        if (outcome() != level::Outcome::playing) return false;
        const bool draws = !level().sand.empty() || level().has_cuttable_ropes();
        return (draws && (by_motion_ || level().max_tilt == 0) && !context_.last_frame.drawn_in_3d) ||
               hand_.is_on_target(position, session_.simulation());
    }

    bool has_cursor() const override { return level().has_actions(); }

    void update(const Actions& actions, double seconds) override {
        const render::Layout layout = context_.layout();
        if (std::exchange(has_resumed_, false))
            context_.notices.notify(
                {tr("You are at your last waypoint. Restart goes back to the beginning.")});
        seconds_shown_ += std::min(seconds, 0.1);
        Actions merged = actions;
        update_buttons(layout, merged);
        camera_.read_input(*this, actions);
        if (ghost_enabled_ != context_.settings().ghost) load_ghost();
        by_motion_ = steers_by_motion(actions, context_.settings());
        covered_ = false;

        const Pointer pointer =
            ui.pinch() && context_.last_frame.drawn_in_3d ? Pointer() : ui.background_pointer();
        sim::Intent intent =
            steering_input_.read(intent_of(actions, pointer, layout, context_.settings()), actions,
                                 context_.settings(), level(), session_.tilt(), seconds);
        if (render::is_turned(level(), layout) && !context_.last_frame.drawn_in_3d)
            intent = for_turned_tray(intent);
        hand_.read(actions, ui.hand_pointers(), pointer, session_.simulation(), seconds);
        if (actions.command == Command::confirm || hand_.is_active()) steering_input_.stop_waiting();
        rewinding_ = (merged.rewind || session_.is_undoing_loss()) && outcome() != level::Outcome::won;
        if (rewinding_) {
            rewind(seconds);
        } else if (is_waiting()) {
            session_.hold();
            tutorial_.update(session_.render_state(), false, seconds);
        } else {
            play(intent, seconds);
        }
        run_command(merged);
        if (!taken_over_) waypoints_.update();
        update_camera_and_sound(seconds);

        drag_ = intent.drag && outcome() == level::Outcome::playing
                    ? std::optional(Segment{pointer.press_position, pointer.position})
                    : std::nullopt;
        const render::Prompt last_prompt = std::exchange(
            prompt_, choose_prompt(control_scheme_for(actions, context_.settings(), level().view)));
        prompt_changed_ = prompt_.text != last_prompt.text || prompt_.opacity != last_prompt.opacity ||
                          prompt_.completed != last_prompt.completed ||
                          (!prompt_.keys.empty() && prompt_.demo_seconds != last_prompt.demo_seconds &&
                           decoration_speed(seconds_shown_) > 0);
        const float room_step = context_.settings().reduced_motion ? 1 : render::fade_in(seconds);
        banner_room_ = std::clamp(banner_room_ + (outcome() == level::Outcome::lost ? room_step : -room_step),
                                  0.0f, 1.0f);
    }

    void update_covered(double seconds) override {
        covered_ = true;
        rewinding_ = false;
        hand_.discard();
        if (!runs_on()) return;
        session_.advance(seconds, {}, decoration_speed(session_.seconds_since_end()));
        update_camera_and_sound(seconds);
    }

    Motion motion() const override {
        if (covered_) return runs_on() ? Motion::full : Motion::none;
        const bool lost = outcome() == level::Outcome::lost;
        if (camera_.is_moving() || rewinding_ || prompt_changed_ || pitch() > 0 ||
            (lost && session_.seconds_since_end() < seconds_to_settle))
            return Motion::full;
        if (is_waiting() || lost) return Motion::none;
        return session_.presenter().is_still(level()) ? Motion::slow : Motion::full;
    }

    bool draw() override {
        const bool lost = outcome() == level::Outcome::lost;
        render::FrameOptions options{
            .chapter = entry_.heading(pack_words()),
            .seconds = session_.seconds_played(),
            .hint_opacity =
                covered_ ? 0
                         : render::fade_in(render::FrameOptions::hint_seconds - session_.seconds_played()),
            .outcome = outcome(),
            .banner_opacity = lost && !covered_ ? render::fade_in(session_.seconds_since_end()) : 0,
            .banner_room = glm::smoothstep(0.0f, 1.0f, banner_room_),
            .shows_name = false,
            .shows_clock =
                !covered_ && (is_playtest() || context_.saves.progress().levels.contains(entry_.key)),
            .shows_tilt = !covered_ && context_.settings().reduced_motion,
            .pause_button = std::nullopt,
            .rewind_button = std::nullopt,
            .drag_radius = full_tilt_drag_distance(context_.layout(), context_.settings()),
            .display = {.fixed_board = by_motion_},
            .fixed_tilt = by_motion_ ? steering_input_.offset() : level::Tilt(0),
            .pitch = pitch()};
        if (!covered_ && (outcome() != level::Outcome::won || is_playtest())) {
            options.pause_button = {is_playtest() ? render::Icon::pencil : render::Icon::pause,
                                    pause_button_};
            options.rewind_button = {render::Icon::rewind, rewind_button_};
            options.banner_buttons = banner_buttons_;
            options.prompt = outcome() == level::Outcome::playing && !rewinding_ ? prompt_ : render::Prompt();
            options.drag = drag_;
            if (outcome() == level::Outcome::playing) options.cursor = hand_.cursor();
            if (rewinding_) options.rewind_seconds_left = level::seconds_in(session_.history().ticks());
        }
        camera_.fill(options);
        options.pack_words = pack_words();
        if (is_playtest() && outcome() == level::Outcome::won)
            options.note.text =
                fmt::format("Won in {:.1f} s. F5 goes back to the editor, where you can keep this run.",
                            session_.seconds_played());
        context_.draw(scene_, session_.simulation(), session_.presenter().render_state(), std::move(options));
        hand_.set_view(context_.last_frame.board_to_clip, context_.layout());
        return true;
    }

private:
    const level::Level& level() const { return session_.simulation().level(); }
    const Catalogue* pack_words() const { return context_.translator.catalogue_for(entry_.file); }
    std::string words(std::string_view text) const { return tr_level(text, pack_words()); }
    level::Outcome outcome() const { return session_.simulation().outcome(); }

    // A level that is won goes on for a while behind its results.
    bool runs_on() const {
        return outcome() == level::Outcome::won && !context_.photo_mode &&
               decoration_speed(session_.seconds_since_end()) > 0;
    }

    bool is_waiting() const { return steering_input_.is_waiting() && outcome() == level::Outcome::playing; }

    render::Prompt choose_prompt(const ControlScheme& tilting) const {
        const auto scheme_for = [&](Lesson::Control control) {
            if (control == Lesson::Control::tilt && level().max_tilt == 0 && level().has_actions())
                control = level().sand.empty() && level().has_buttons() ? Lesson::Control::tap
                                                                        : Lesson::Control::stroke;
            return control == Lesson::Control::tilt
                       ? tilting
                       : hand_scheme_for(context_.input, control == Lesson::Control::tap);
        };
        render::Prompt lesson =
            tutorial_.prompt(scheme_for(tutorial_.control()), context_.key_icon(saves::Control::rewind),
                             context_.key_icon(saves::Control::hint));
        const bool at_start = session_.simulation().ticks() == 0;
        if (level().is_wordless && !tutorial_.offers_hint()) return without_words(std::move(lesson), tilting);
        if (!is_waiting() || (at_start && !lesson.text.empty())) return lesson;
        const ControlScheme scheme =
            scheme_for(at_start && !level().sand.empty() ? Lesson::Control::stroke : Lesson::Control::tilt);
        // Translators: {} is a way to steer, such as "Hold a key".
        return {at_start ? tr_format("{} to start", scheme.text) : tr_format("{} to go on", scheme.text),
                scheme.key_icons};
    }

    // A lesson, or a wait for the first tilt, becomes a demonstration. Help after a spill points at Rewind.
    render::Prompt without_words(render::Prompt prompt, const ControlScheme& tilting) const {
        if (is_waiting() && prompt.text.empty()) prompt = {"", tilting.key_icons};
        prompt.text.clear();
        if (!tutorial_.offers_rewind())
            prompt.demo_seconds = context_.settings().reduced_motion ? 0.75 : seconds_shown_;
        return prompt;
    }

    // The first tray is seen from a chair, and the view then rises over it.
    double pitch() const {
        constexpr double start_degrees = 62;
        const bool shows_rise =
            level().is_wordless && level().view == level::View::top && !context_.settings().reduced_motion;
        return shows_rise ? start_degrees * (1 - glm::smoothstep(0.5, 2.2, seconds_shown_)) : 0;
    }

    std::string retry_label() const {
        return taken_over_                         ? tr("Replay")
               : session_.can_return_to_waypoint() ? tr("To flag")
                                                   : tr("Try again");
    }

    /// A level that is tested from the editor has no file and no menus. Leaving it returns to the editor.
    bool is_playtest() const { return entry_.file.empty(); }

    void end_attempt() {
        autosaver_.end_attempt();
        level::RecordedRun run = session_.recording().to_run(session_.simulation());
        if (run.track.has_input() || run.outcome == level::Outcome::won)
            context_.last_attempt = std::move(run);
    }

    PlayCallbacks callbacks() {
        return {entry_,
                level(),
                [this] { restart(Start::beginning); },
                [this] { return show_hint(); },
                [this] { share(); },
                session_.can_return_to_waypoint()
                    ? std::function<void()>([this] { restart(Start::last_waypoint); })
                    : nullptr,
                session_.seconds_played()};
    }

    // Updates the on-screen buttons, and adds their commands to the actions.
    void update_buttons(const render::Layout& layout, Actions& actions) {
        pause_button_.key = is_playtest() ? render::KeyIcon{"F5"} : context_.key_icon(saves::Control::pause);
        rewind_button_.key = context_.key_icon(saves::Control::rewind);
        banner_buttons_ = {{tr("Rewind"), context_.key_icon(saves::Control::rewind)},
                           {retry_label(), context_.key_icon(saves::Control::restart)}};
        const auto press = [&](render::Button& button, const Aabb& box, Command command) {
            const WidgetState widget = button_state(button, box);
            if (command == Command::none) actions.rewind = actions.rewind || widget.held;
            if (command != Command::none && widget.clicked) actions.command = command;
            button.highlighted = button.highlighted || (command == Command::none && actions.rewind);
        };
        const bool is_hidden = outcome() == level::Outcome::won && !is_playtest();
        press(pause_button_, is_hidden ? Aabb() : render::Layout::pause_button(), Command::pause);
        press(rewind_button_, is_hidden ? Aabb() : layout.rewind_button(), Command::none);
        // The banner's buttons stay registered while hidden. Otherwise a held Rewind button would be released
        // as soon as it undid the loss.
        for (std::size_t i = 0; i < banner_buttons_.size(); ++i)
            press(banner_buttons_[i],
                  outcome() == level::Outcome::lost && session_.seconds_since_end() > 2 * render::fade_seconds
                      ? layout.banner_button(i)
                      : Aabb(),
                  i == 0 ? Command::none : Command::restart);
    }

    void run_command(const Actions& actions) {
        const Command command = actions.command;
        // Confirm is ignored at first, so that a press meant for the game does not skip the ending.
        const bool confirmed =
            command == Command::confirm && session_.seconds_since_end() > render::fade_seconds;
        if (command == Command::save) save_replay();
        if (command == Command::restart || (confirmed && outcome() == level::Outcome::lost)) {
            restart(Start::last_waypoint);
        } else if (command == Command::photo) {
            wait_for_player();
            context_.open(photo_screen(context_, level()));
        } else if (is_playtest()) {
            if (command == Command::hint)
                context_.notices.notify({"Solve, in the editor, looks for a way to win."});
            if (command == Command::playtest || command == Command::back || command == Command::pause ||
                confirmed)
                context_.close();
        } else if (session_.score()) {
            if (confirmed || command == Command::back || command == Command::pause ||
                session_.seconds_since_end() > seconds_to_results)
                context_.open(results_screen(context_, callbacks(), *session_.score(), previous_record_));
        } else if (command == Command::hint) {
            show_hint();
        } else if (command == Command::pause || command == Command::back || actions.interrupted) {
            session_.stop_undoing_loss();
            wait_for_player();
            save_lessons();
            context_.open(pause_screen(context_, callbacks()));
        }
    }

    void play(const sim::Intent& intent, double seconds) {
        const bool playing = outcome() == level::Outcome::playing;
        session_.advance(seconds, intent, context_.speed(), [&](int ticks_left) {
            return hand_.take_commands(session_.simulation(), ticks_left);
        });
        if (outcome() != level::Outcome::playing) hand_.discard();
        autosaver_.update();
        if (!playing) return;
        const bool steering = !intent.is_idle() || glm::length(session_.render_state().tilt) > 3;
        tutorial_.update(session_.render_state(), steering, std::min(seconds, 0.1) * context_.speed());
        if (tutorial_.just_completed()) context_.play_sounds({std::nullopt, {{audio::Cue::Kind::praise}}});
        if (session_.score()) save_win(*session_.score());
    }

    void rewind(double seconds) {
        if (outcome() == level::Outcome::lost) autosaver_.end_attempt();
        session_.rewind(seconds);
        hand_.discard();
        tutorial_.on_rewind();
        wait_for_player();
    }

    void update_camera_and_sound(double seconds) {
        // The player plans before the first tilt, and the cause of a loss may be anywhere.
        const bool at_start = is_waiting() && session_.simulation().ticks() == 0;
        // The board must not slide from under a finger that is digging.
        const bool is_digging = hand_.is_drawing() && !session_.render_state().hand.all().empty() &&
                                outcome() == level::Outcome::playing;
        if (!is_digging)
            camera_.update(session_.render_state(), seconds, at_start || outcome() == level::Outcome::lost);
        context_.play_sounds(session_.presenter().take_sounds());
    }

    enum class Start : std::uint8_t { beginning, last_waypoint };

    void restart(Start start) {
        if (taken_over_) return context_.close();
        const bool won = outcome() == level::Outcome::won;
        end_attempt();
        if (start == Start::last_waypoint && !won && session_.can_return_to_waypoint()) {
            session_.return_to_waypoint();
        } else {
            session_.restart();
        }
        if (!level().waypoints.empty()) context_.notices.clear_note();
        hand_.discard();
        tutorial_.on_restart();
        camera_.restart();
        wait_for_player();
        if (won) load_ghost();
    }

    // The words come up again until the player has asked to be shown.
    bool show_hint() {
        if (level().nudge.empty() || hinted_) return show_solution();
        wait_for_player();
        context_.open(question_screen(
            context_, {tr_format("{} (nudge)", words(level().name)),
                       words(level().nudge),
                       {{tr("My turn")}, {tr("Show me"), [this] { show_solution(); }, Command::hint}}}));
        return true;
    }

    bool show_solution() {
        if (entry_.date && !daily_solution_)
            daily_solution_ = level::replay_of(daily::solve(*entry_.date), entry_.file, level());
        std::optional<level::Replay> solution =
            entry_.date ? daily_solution_ : level::load_solution(entry_.file, level());
        if (!solution) {
            context_.notices.notify(
                {fmt::format("{} {}", tr("This level has no solution to show."), words(level().hint))});
            return false;
        }
        solution->level_file = entry_.file;
        context_.open(hint_screen(context_, std::move(*solution), std::exchange(hinted_, true)));
        wait_for_player();
        return true;
    }

    // Returns the attempt as a replay that belongs beside its level.
    std::string replay_text() const {
        return level::replay_text(session_.recording().to_run(session_.simulation()), entry_.file,
                                  level::solution_file_of(entry_.file));
    }

    void share() const {
        context_.web_platform->share(level::read_json_bytes(entry_.file),
                                     session_.score() ? replay_text() : "");
    }

    void save_replay() {
        if (context_.web_platform == nullptr) return autosaver_.save();
        const std::string name = level::solution_file_of(entry_.file).filename().string();
        context_.web_platform->download(name, replay_text());
        // The replay of a level that is not shipped cannot be opened alone.
        const bool is_shipped = !find_level_entry(context_.campaign, entry_.file).key.empty();
        if (!is_shipped)
            context_.web_platform->download(entry_.file.filename().string(),
                                            level::read_json_bytes(entry_.file));
        context_.notices.notify({is_shipped ? tr_format("Downloaded {}.", name)
                                            : tr_format("Downloaded {}, and its level.", name)});
    }

    void load_ghost() {
        ghost_enabled_ = context_.settings().ghost;
        session_.set_ghost(ghost_enabled_ && !entry_.key.empty()
                               ? context_.saves.best_track(entry_.key, level())
                               : std::nullopt);
    }

    void save_lessons() {
        if (std::set<std::string> learned = tutorial_.take_learned(); !learned.empty())
            context_.saves.add_progress({{}, std::move(learned)});
    }

    void save_win(const sim::Score& score) {
        if (entry_.key.empty()) return;
        const std::map<std::string, saves::Progress::Record>& records = context_.saves.progress().levels;
        previous_record_ =
            records.contains(entry_.key) ? std::optional(records.at(entry_.key)) : std::nullopt;
        context_.saves.add_progress(
            {{{entry_.key, {score, sim::medals_earned(level(), score)}}}, tutorial_.take_learned()});
        context_.saves.store_if_best(entry_.key, level(), entry_.file,
                                     session_.recording().to_run(session_.simulation()));
    }

    AppContext& context_;
    LevelEntry entry_;
    PlaySession session_;
    render::LevelScene scene_;
    ReplayAutosaver autosaver_;
    WaypointKeeper waypoints_;
    Tutorial tutorial_;
    PlayerCamera camera_;
    std::optional<saves::Progress::Record> previous_record_;
    std::optional<level::Replay> daily_solution_;  ///< It takes a moment to find.
    SteeringInput steering_input_{context_.last_rest_up};
    HandInput hand_;
    bool taken_over_ = false;
    bool has_resumed_ = false;  ///< The player has yet to be told so.
    double seconds_shown_ = 0;
    bool hinted_ = false;
    bool ghost_enabled_ = false;

    // `update` leaves these for `draw`.
    bool rewinding_ = false;
    bool covered_ = false;
    bool prompt_changed_ = false;
    bool by_motion_ = false;
    float banner_room_ = 0;
    render::Button pause_button_;
    render::Button rewind_button_;
    std::vector<render::Button> banner_buttons_;
    render::Prompt prompt_;
    std::optional<Segment> drag_;
};

}  // namespace

ScreenPointer play_screen(AppContext& context, const LevelEntry& entry, level::Level level, bool waits) {
    auto screen = std::make_unique<PlayScreen>(context, entry, std::move(level));
    screen->resume_from_waypoint();
    if (waits) screen->wait_for_player();
    return screen;
}

ScreenPointer play_screen(AppContext& context, const LevelEntry& entry) {
    return play_screen(context, entry, level::read_level(entry.file));
}

ScreenPointer playtest_screen(AppContext& context, level::Level level, std::optional<sim::SavedRun> start) {
    auto screen = std::make_unique<PlayScreen>(context, LevelEntry{{}, "", "TRIAL"}, std::move(level));
    if (start) screen->resume_from(std::move(*start));
    return screen;
}

ScreenPointer taken_over_screen(AppContext& context, const level::Replay& replay,
                                const sim::Simulation& simulation, sim::Recording recording,
                                level::Tilt tilt) {
    auto screen = std::make_unique<PlayScreen>(
        context, LevelEntry{replay.level_file, "", for_tr_in("level", "TAKEN OVER")}, replay.level);
    screen->take_over(simulation, std::move(recording), tilt);
    return screen;
}

}  // namespace slosh::app
