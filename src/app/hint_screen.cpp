#include "screens.h"
#include "slosh/app/frame_clock.h"
#include "slosh/render/follower.h"

#include <algorithm>

namespace slosh {
namespace {

constexpr double first_share = 0.4;

// Plays the first part of a level's solution, or all of it.
class HintScreen final : public Screen {
public:
    HintScreen(Studio& studio, Replay solution, bool all)
        : studio_(studio),
          script_(std::move(solution.script)),
          simulation_(std::move(solution.level), studio.liquid_options()),
          start_(simulation_.snapshot()),
          spectacle_(simulation_, Tilt(0), &studio.profiler),
          scene_(simulation_),
          follower_(simulation_.level()),
          length_(solution.checkpoints ? solution.checkpoints->marks.back().tick
                  : solution.expect    ? solution.expect->within_ticks
                                       : script_.last_tick()),
          all_(all) {
        // The hint's share of the solution is measured from the first tilt.
        while (first_move_ < script_.last_tick() && script_.at(first_move_ + 1) == Tilt(0)) ++first_move_;
    }

    std::string title() const override {
        return simulation_.level().name + (all_ ? " (solution)" : " (hint)");
    }

    void update(const Actions& actions, double seconds) override {
        buttons_ = {{all_ ? "Again" : "Show all", studio_.cap(Control::hint)},
                    {"My turn", cap_to_confirm(studio_.input, Icon::play)}};
        const bool more = spot_for(buttons_[0], studio_.layout().button(0, 2)).clicked;
        const bool done = spot_for(buttons_[1], studio_.layout().button(1, 2)).clicked;
        paused_ = actions.interrupted || (paused_ && !actions.has_any());
        const Command command = actions.command;
        if (done || command == Command::confirm || command == Command::back || command == Command::pause)
            studio_.close();
        if (((more || command == Command::hint) && std::exchange(all_, true)) ||
            command == Command::restart) {
            simulation_.restore(start_);
            spectacle_.jump(simulation_, Tilt(0));
        }

        for (int ticks = clock_.advance(paused_ ? 0 : seconds, studio_.speed()); ticks > 0 && !is_over();
             --ticks) {
            const Tilt tilt = script_.at(simulation_.ticks());
            if (simulation_.outcome() == Outcome::playing) ended_at_ = simulation_.ticks() + 1;
            simulation_.tick(tilt);
            spectacle_.advance(simulation_, tilt);
        }
        spectacle_.blend(is_over() ? 1 : clock_.blend());
        follower_.follow(spectacle_.moment(), seconds);
        studio_.speaker.play(spectacle_.take_sounds());
    }

    bool draw() override {
        const char* const words = paused_      ? "Paused. Tilt to go on"
                                  : !is_over() ? "Watch how the board is tilted"
                                  : all_       ? "That is one way. Now you try"
                                               : "That is how it starts";
        studio_.draw(scene_, simulation_, spectacle_.moment(),
                     {.chapter = all_ ? "THE SOLUTION" : "A HINT",
                      .seconds = seconds_in(ended_at_),
                      .buttons = buttons_,
                      .prompt = {words},
                      .view = follower_.view(),
                      .outlook = Outlook{.focus = follower_.heart()}});
        return true;
    }

private:
    bool is_over() const {
        const int spare = 2 * ticks_per_second;
        if (!all_) return simulation_.ticks() >= first_move_ + first_share * (length_ - first_move_);
        return simulation_.ticks() >=
               (simulation_.outcome() == Outcome::playing ? length_ : ended_at_) + spare;
    }

    Studio& studio_;
    Script script_;
    Simulation simulation_;
    Bytes start_;
    Spectacle spectacle_;
    Scene scene_;
    Follower follower_;
    FrameClock clock_;
    // These three are in ticks.
    int length_;
    int first_move_ = 0;
    int ended_at_ = 0;
    bool all_;
    bool paused_ = false;
    std::vector<Button> buttons_;
};

}  // namespace

ScreenPointer hint_screen(Studio& studio, Replay solution, bool all) {
    return std::make_unique<HintScreen>(studio, std::move(solution), all);
}

}  // namespace slosh
