#include "coach.h"
#include "screens.h"
#include "scribe.h"
#include "slosh/core/files.h"
#include "slosh/level/limits.h"
#include "slosh/render/follower.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr double seconds_to_results = 1.4;
// After a rewind, a restart or a pause, the game waits this long for the player's input.
constexpr double seconds_of_grace = 0.8;

// The screen on which a level is played.
class PlayScreen final : public Screen {
public:
    PlayScreen(Studio& studio, Stop stop, Level level)
        : studio_(studio),
          stop_(std::move(stop)),
          attempt_(std::move(level), studio.liquid_options()),
          scene_(attempt_.simulation()),
          scribe_(attempt_, stop_.file, studio.home, studio.notices),
          coach_(this->level(), studio.saves.progress().lessons),
          follower_(this->level()) {
        call_ghost();
        studio.input.take_ease();
    }

    ~PlayScreen() override {
        end_attempt();
        keep_lessons();
    }
    PlayScreen(const PlayScreen&) = delete;
    PlayScreen& operator=(const PlayScreen&) = delete;

    void take_over(const Simulation& game, Recording recording, Tilt tilt) {
        attempt_.take_over(game, std::move(recording), tilt);
        scribe_.pass_over();
        taken_over_ = true;
        wait_for_player();
    }

    void wait_for_player() { grace_ = std::numeric_limits<double>::infinity(); }

    std::string title() const override {
        return level().name + (outcome() == Outcome::lost       ? " (spilled)"
                               : is_trial() && attempt_.score() ? " (poured)"
                                                                : "");
    }

    void update(const Actions& actions, double seconds) override {
        const Layout layout = studio_.layout();
        Actions meant = actions;
        press_buttons(layout, meant);
        if (races_ != studio_.settings().ghost) call_ghost();
        by_motion_ = steers_by_motion(actions, studio_.settings());
        if (std::exchange(covered_, false)) studio_.input.take_ease();

        const bool drags = !ui.owns_pointer() && !(actions.look.by_fingers && studio_.showing.in_depth);
        const Intent intent = intent_of(actions, drags, layout, studio_.settings(), level());
        // After a loss, even a short press rewinds to before the loss.
        if (meant.rewind && outcome() == Outcome::lost)
            rewinds_to_ = attempt_.recording().ticks() - ticks_per_second / 2;
        if (rewinds_to_ && (attempt_.simulation().ticks() <= *rewinds_to_ || attempt_.history().ticks() == 0))
            rewinds_to_.reset();
        rewinds_ = (meant.rewind || rewinds_to_) && outcome() != Outcome::won;
        if (rewinds_) {
            rewind(seconds);
        } else if (waits(actions, intent, seconds)) {
            attempt_.hold();
            coach_.watch(attempt_.moment(), false, seconds);
        } else {
            play(intent, seconds);
        }
        obey(meant);
        follow(seconds);

        drag_ = intent.drag && outcome() == Outcome::playing
                    ? std::optional(Segment{actions.pointer.from, actions.pointer.at})
                    : std::nullopt;
        prompt_ = coach_.prompt(handling_for(actions, studio_.settings(), level().view),
                                studio_.cap(Control::rewind), studio_.cap(Control::hint));
    }

    void idle(double seconds) override {
        covered_ = true;
        rewinds_ = false;
        if (outcome() != Outcome::won || studio_.posing) return;
        attempt_.advance(seconds, {});
        follow(seconds);
    }

    bool draw() override {
        const bool lost = outcome() == Outcome::lost;
        Caption caption{
            .chapter = stop_.heading(),
            .seconds = attempt_.seconds_played(),
            .hint_opacity = covered_ ? 0 : fade_in(Caption::hint_seconds - attempt_.seconds_played()),
            .outcome = outcome(),
            .banner_opacity = lost && !covered_ ? fade_in(attempt_.seconds_since_end()) : 0,
            .buttons = {},
            .drag_reach = drag_reach(studio_.layout(), studio_.settings()),
            .manner = {.still = by_motion_},
            .view = follower_.view(),
            .outlook = Outlook{.focus = follower_.heart()}};
        if (!covered_ && (outcome() != Outcome::won || is_trial())) {
            caption.buttons = buttons_;
            caption.banner_buttons = banner_buttons_;
            caption.prompt = outcome() == Outcome::playing && !rewinds_ ? prompt_ : Prompt();
            caption.drag = drag_;
            if (rewinds_) caption.past = seconds_in(attempt_.history().ticks());
            if (std::isinf(grace_) && taken_over_) caption.note.text = "Yours. Tilt to go on.";
        }
        if (is_trial() && outcome() == Outcome::won)
            caption.note.text =
                fmt::format("Won in {:.1f} s. F5 goes back to the editor, where you can keep this run.",
                            attempt_.seconds_played());
        studio_.draw(scene_, attempt_.simulation(), attempt_.spectacle().moment(), std::move(caption));
        return true;
    }

private:
    const Level& level() const { return attempt_.simulation().level(); }
    Outcome outcome() const { return attempt_.simulation().outcome(); }

    /// A level that is tested from the editor has no file and no menus. Leaving it returns to the editor.
    bool is_trial() const { return stop_.file.empty(); }

    void end_attempt() {
        scribe_.close();
        Take take = attempt_.recording().take(attempt_.simulation());
        if (take.script.ever_tilts() || take.outcome == Outcome::won) studio_.last_attempt = std::move(take);
    }

    Sitting sitting() {
        return {stop_, level(), [this] { restart(); }, [this] { return show_hint(); }, [this] { share(); }};
    }

    // Updates the on-screen buttons, and adds their commands to the actions.
    void press_buttons(const Layout& layout, Actions& actions) {
        buttons_ = {{studio_.settings().view_3d ? "2D" : "3D", studio_.cap(Control::view)},
                    {"Rewind", studio_.cap(Control::rewind)},
                    {taken_over_ ? "Replay" : "Restart", studio_.cap(Control::restart)},
                    {"Hint", studio_.cap(Control::hint)},
                    is_trial() ? Button{"Edit", {"F5"}} : Button{"Pause", studio_.cap(Control::pause)}};
        banner_buttons_ = {{"Rewind", studio_.cap(Control::rewind)},
                           {taken_over_ ? "Replay" : "Try again", studio_.cap(Control::restart)}};
        const auto press = [&](Button& button, const Box& box, Command command) {
            const Spot spot = spot_for(button, box);
            if (command == Command::none) actions.rewind = actions.rewind || spot.held;
            if (command == Command::view && spot.clicked) studio_.turn_view();
            if (command != Command::none && spot.clicked) actions.command = command;
            button.lit = button.lit || (command == Command::none && actions.rewind);
        };
        constexpr std::array commands{Command::view, Command::none, Command::restart, Command::hint,
                                      Command::pause};
        for (std::size_t i = 0; i < buttons_.size(); ++i)
            press(buttons_[i],
                  outcome() == Outcome::won && !is_trial() ? Box() : layout.button(i, buttons_.size()),
                  commands.at(i));
        // The banner's buttons stay registered while hidden. Otherwise a held Rewind button would be released
        // as soon as it undid the loss.
        for (std::size_t i = 0; i < banner_buttons_.size(); ++i)
            press(banner_buttons_[i],
                  outcome() == Outcome::lost && attempt_.seconds_since_end() > 2 * fade_seconds
                      ? layout.banner_button(i)
                      : Box(),
                  commands.at(i + 1));
    }

    void obey(const Actions& actions) {
        const Command command = actions.command;
        // Confirm is ignored at first, so that a press meant for the game does not skip the ending.
        const bool confirmed = command == Command::confirm && attempt_.seconds_since_end() > fade_seconds;
        if (command == Command::save) scribe_.save();
        if (command == Command::restart || (confirmed && outcome() == Outcome::lost)) {
            restart();
        } else if (command == Command::photo) {
            grace_ = std::max(grace_, seconds_of_grace);
            studio_.open(photo_screen(studio_, level()));
        } else if (is_trial()) {
            if (command == Command::hint)
                studio_.notices.tell({"Solve, in the editor, looks for a way to win."});
            if (command == Command::try_out || command == Command::back || command == Command::pause ||
                confirmed)
                studio_.close();
        } else if (attempt_.score()) {
            if (confirmed || command == Command::back || command == Command::pause ||
                attempt_.seconds_since_end() > seconds_to_results)
                studio_.open(results_screen(studio_, sitting(), *attempt_.score(), record_before_));
        } else if (command == Command::hint) {
            show_hint();
        } else if (command == Command::pause || command == Command::back || actions.interrupted) {
            grace_ = std::max(grace_, seconds_of_grace);
            keep_lessons();
            studio_.open(pause_screen(studio_, sitting()));
        }
    }

    bool waits(const Actions& actions, const Intent& intent, double seconds) {
        const bool ready = !intent.is_idle() || actions.command == Command::confirm;
        // Motion steering has no clear first input, so the wait is limited.
        grace_ = ready ? 0 : std::min(grace_, intent.angles ? 2 * seconds_of_grace : grace_) - seconds;
        return grace_ > 0;
    }

    void play(const Intent& intent, double seconds) {
        const bool playing = outcome() == Outcome::playing;
        attempt_.advance(seconds, intent, studio_.speed());
        scribe_.follow();
        if (!playing) return;
        const bool steering = !intent.is_idle() || glm::length(attempt_.moment().tilt) > 3;
        coach_.watch(attempt_.moment(), steering, std::min(seconds, 0.1) * studio_.speed());
        if (coach_.praises()) studio_.sound({std::nullopt, {{Cue::Kind::praise}}});
        if (attempt_.score()) keep_win(*attempt_.score());
    }

    void rewind(double seconds) {
        if (outcome() == Outcome::lost) scribe_.close();
        attempt_.rewind(seconds);
        coach_.saw_rewind();
        grace_ = outcome() == Outcome::playing ? seconds_of_grace : 0;
    }

    void follow(double seconds) {
        follower_.follow(attempt_.moment(), seconds);
        studio_.sound(attempt_.spectacle().take_sounds());
    }

    void restart() {
        if (taken_over_) return studio_.close();
        const bool won = outcome() == Outcome::won;
        end_attempt();
        attempt_.restart();
        coach_.saw_restart();
        follower_ = Follower(level());
        grace_ = seconds_of_grace;
        if (won) call_ghost();
    }

    bool show_hint() {
        std::optional<Replay> solution = solution_beside(stop_.file, level());
        if (!solution) {
            studio_.notices.tell({"This level has no solution to show. " + level().hint});
            return false;
        }
        studio_.open(hint_screen(studio_, std::move(*solution), std::exchange(hinted_, true)));
        grace_ = std::max(grace_, 2 * seconds_of_grace);
        return true;
    }

    void share() const {
        const Take take = attempt_.recording().take(attempt_.simulation());
        studio_.host->share(read_file(stop_.file, limits::file_bytes),
                            attempt_.score() ? replay_text(take, stop_.file, solution_of(stop_.file)) : "");
    }

    void call_ghost() {
        races_ = studio_.settings().ghost;
        attempt_.race(races_ && !stop_.key.empty() ? studio_.saves.best_run(stop_.key, level())
                                                   : std::nullopt);
    }

    void keep_lessons() {
        if (std::set<std::string> learned = coach_.take_learned(); !learned.empty())
            studio_.saves.add({{}, std::move(learned)});
    }

    void keep_win(const Score& score) {
        if (stop_.key.empty()) return;
        const std::map<std::string, Progress::Record>& records = studio_.saves.progress().levels;
        record_before_ = records.contains(stop_.key) ? std::optional(records.at(stop_.key)) : std::nullopt;
        studio_.saves.add({{{stop_.key, {score, medals_earned(level(), score)}}}, coach_.take_learned()});
        studio_.saves.offer_run(stop_.key, level(), stop_.file,
                                attempt_.recording().take(attempt_.simulation()));
    }

    Studio& studio_;
    Stop stop_;
    Attempt attempt_;
    Scene scene_;
    Scribe scribe_;
    Coach coach_;
    Follower follower_;
    std::optional<Progress::Record> record_before_;
    double grace_ = 0;
    std::optional<int> rewinds_to_;
    bool taken_over_ = false;
    bool hinted_ = false;
    bool races_ = false;

    // `update` leaves these for `draw`.
    bool rewinds_ = false;
    bool covered_ = false;
    bool by_motion_ = false;
    std::vector<Button> buttons_;
    std::vector<Button> banner_buttons_;
    Prompt prompt_;
    std::optional<Segment> drag_;
};

}  // namespace

ScreenPointer play_screen(Studio& studio, const Stop& stop, Level level, bool waits) {
    const bool is_timed = !level.goals.empty() && level.max_tilt > 0;
    auto screen = std::make_unique<PlayScreen>(studio, stop, std::move(level));
    if (waits && is_timed) screen->wait_for_player();
    return screen;
}

ScreenPointer play_screen(Studio& studio, const Stop& stop) {
    return play_screen(studio, stop, read_level(stop.file));
}

ScreenPointer taken_over_screen(Studio& studio, const Replay& replay, const Simulation& game,
                                Recording recording, Tilt tilt) {
    auto screen =
        std::make_unique<PlayScreen>(studio, Stop{replay.level_file, "", "TAKEN OVER"}, replay.level);
    screen->take_over(game, std::move(recording), tilt);
    return screen;
}

}  // namespace slosh
