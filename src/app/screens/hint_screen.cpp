#include "app/input/steering_input.h"
#include "app/screens/player_camera.h"
#include "app/screens/screens.h"
#include "slosh/app/platform/frame_clock.h"
#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr double hint_fraction = 0.4;

// Plays the first part of a level's solution, or all of it.
class HintScreen final : public Screen {
public:
    HintScreen(AppContext& context, level::Replay solution, bool all)
        : context_(context),
          level_file_(std::move(solution.level_file)),
          track_(std::move(solution.track)),
          simulation_(std::move(solution.level), context.liquid_options()),
          start_snapshot_(simulation_.snapshot()),
          presenter_(simulation_, level::Tilt(0), &context.profiler),
          scene_(simulation_),
          camera_(context, simulation_.level()),
          length_(solution.checkpoints ? solution.checkpoints->entries.back().tick
                  : solution.expect    ? solution.expect->within_ticks
                                       : track_.last_tick()),
          show_all_(all) {
        // The hint's share of the solution is measured from the first move.
        const int first_action = track_.commands.empty() ? track_.last_tick() : track_.commands.front().tick;
        while (first_move_ < first_action && track_.tilt_at(first_move_ + 1) == level::Tilt(0)) ++first_move_;
    }

    std::string title() const override {
        const std::string name = context_.level_words(level_file_, simulation_.level().name);
        return show_all_ ? tr_format("{} (solution)", name) : tr_format("{} (hint)", name);
    }

    void update(const Actions& actions, double seconds) override {
        buttons_ = {{show_all_ ? tr("Again") : tr("Show all"), context_.key_icon(saves::Control::hint)},
                    {tr("My turn"), confirm_key_icon(context_.input, render::Icon::play)}};
        const bool more = button_state(buttons_[0], context_.layout().button(0, 2)).clicked;
        const bool done = button_state(buttons_[1], context_.layout().button(1, 2)).clicked;
        camera_.read_input(*this, actions);
        steering_input_.read(intent_of(actions, {}, context_.layout(), context_.settings()), actions,
                             context_.settings(), simulation_.level(), level::Tilt(0), seconds);
        if (actions.command != Command::none || actions.has_press()) steering_input_.stop_waiting();
        if (actions.interrupted) steering_input_.wait();
        const Command command = actions.command;
        if (done || command == Command::confirm || command == Command::back || command == Command::pause)
            context_.close();
        if (((more || command == Command::hint) && std::exchange(show_all_, true)) ||
            command == Command::restart) {
            simulation_.restore(start_snapshot_);
            presenter_.jump(simulation_, level::Tilt(0));
        }

        const auto present = [&](const level::TickInput& input) {
            if (simulation_.outcome() == level::Outcome::playing) last_playing_tick_ = simulation_.ticks();
            presenter_.advance(simulation_, input.tilt);
            return !is_over();
        };
        const int last_tick = simulation_.ticks() +
                              clock_.advance(steering_input_.is_waiting() ? 0 : seconds, context_.speed());
        if (!is_over()) sim::play_until(simulation_, track_, last_tick, present, sim::AfterEnd::play_on);
        presenter_.interpolate(is_over() ? 1 : clock_.blend());
        camera_.update(presenter_.render_state(), seconds);
        context_.audio.play(presenter_.take_sounds());
    }

    bool draw() override {
        const std::string text = steering_input_.is_waiting() ? tr("Paused. Tilt to go on")
                                 : !is_over() ? (track_.commands.empty() ? tr("Watch how the board is tilted")
                                                                         : tr("Watch what is done, and when"))
                                 : show_all_  ? tr("That is one way. Now you try")
                                              : tr("That is how it starts");
        render::FrameOptions options{.chapter = show_all_ ? tr("THE SOLUTION") : tr("A HINT"),
                                     .seconds = level::seconds_in(ticks_played()),
                                     .pause_button = std::nullopt,
                                     .rewind_button = std::nullopt,
                                     .buttons = buttons_,
                                     .prompt = {text}};
        camera_.fill(options);
        options.pack_words = context_.translator.catalogue_for(level_file_);
        context_.draw(scene_, simulation_, presenter_.render_state(), std::move(options));
        return true;
    }

    Motion motion() const override {
        return camera_.is_moving() || !(is_over() || steering_input_.is_waiting()) ? Motion::full
                                                                                   : Motion::none;
    }

private:
    // Returns the simulated time, which stops when the level ends.
    int ticks_played() const { return std::min(simulation_.ticks(), last_playing_tick_ + 1); }

    bool is_over() const {
        const int extra_ticks = 2 * physics::ticks_per_second;
        if (!show_all_) return simulation_.ticks() >= first_move_ + hint_fraction * (length_ - first_move_);
        return simulation_.ticks() >=
               (simulation_.outcome() == level::Outcome::playing ? length_ : ticks_played()) + extra_ticks;
    }

    AppContext& context_;
    std::filesystem::path level_file_;
    level::InputTrack track_;
    sim::Simulation simulation_;
    Bytes start_snapshot_;
    SimPresenter presenter_;
    render::LevelScene scene_;
    PlayerCamera camera_;
    FrameClock clock_;
    // These three are in ticks.
    int length_;
    int first_move_ = 0;
    int last_playing_tick_ = 0;
    bool show_all_;
    SteeringInput steering_input_{
        context_.last_rest_up};  ///< After an interruption, the hint waits as play does.
    std::vector<render::Button> buttons_;
};

}  // namespace

ScreenPointer hint_screen(AppContext& context, level::Replay solution, bool all) {
    return std::make_unique<HintScreen>(context, std::move(solution), all);
}

}  // namespace slosh::app
