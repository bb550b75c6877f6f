#include "screens.h"
#include "slosh/app/frame_clock.h"
#include "slosh/qa/playback.h"
#include "slosh/render/follower.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace slosh {
namespace {

constexpr int most_doublings = 3;
constexpr int ticks_to_read = 3 * ticks_per_second;  // How long a failure's note is shown.
constexpr int ticks_marked = ticks_per_second / 4;   // How long its position is marked.

std::vector<const Failure*> failures_of(const Verdict& verdict) {
    std::vector<const Failure*> failures;
    if (verdict.drift) failures.push_back(&*verdict.drift);
    for (const Failure& failure : verdict.failures) failures.push_back(&failure);
    return failures;
}

// The replay viewer. The player can pause, step, seek, and take over the controls.
class ViewerScreen final : public Screen {
public:
    ViewerScreen(Studio& studio, Replay replay, std::optional<int> tick)
        : studio_(studio),
          playback_(std::move(replay), studio.liquid_options()),
          spectacle_(playback_.simulation(), tilt(), &studio.profiler),
          scene_(playback_.simulation()),
          follower_(playback_.replay().level),
          target_(tick.value_or(0)),
          paused_(tick) {}

    std::string title() const override { return playback_.replay().level.name + " (replay)"; }

    void update(const Actions& actions, double seconds) override {
        const Actions meant = with_buttons(actions);
        obey(meant);
        const bool seeking = target_ != position();
        if (!paused_ && !seeking) target_ += clock_.advance(seconds, std::ldexp(1, doublings_));
        work(seconds);
        if (!seeking) target_ = position();  // A slow machine does not catch up on the ticks that it missed.
        paused_ = paused_ || position() == playback_.length();
        spectacle_.blend(paused_ || seeking ? 1 : clock_.blend());
        follower_.follow(spectacle_.moment(), seconds);
        if (const Sounds sounds = spectacle_.take_sounds(); !seeking) studio_.speaker.play(sounds);

        const bool takes_over = meant.command == Command::take_over ||
                                (meant.command == Command::pause && meant.device == Device::pad);
        if (takes_over && playback_.simulation().outcome() == Outcome::playing) {
            paused_ = true;
            target_ = position();
            studio_.open(taken_over_screen(studio_, playback_.replay(), playback_.simulation(),
                                           playback_.recording(), tilt()));
        }
    }

    bool draw() override {
        Caption caption{
            .chapter = "REPLAY",
            .seconds = seconds_in(position()),
            .outcome = playback_.simulation().outcome(),
            .buttons = buttons_,
            .dress = Dress::viewer,
            .transport =
                {position(), playback_.known(), playback_.length(), std::ldexp(1, doublings_), paused_, {}},
            .outlook = Outlook{.focus = follower_.heart()}};
        for (const Failure* failure : failures_of(playback_.verdict())) {
            caption.transport.failures.push_back(failure->tick);
            if (position() >= failure->tick && position() < failure->tick + ticks_to_read)
                caption.note = {failure->account, true,
                                position() < failure->tick + ticks_marked ? failure->place : Outline()};
        }
        studio_.draw(scene_, playback_.simulation(), spectacle_.moment(), std::move(caption));
        return true;
    }

private:
    int position() const { return playback_.simulation().ticks(); }

    // Returns the tilt that led to the current state.
    Tilt tilt() const {
        return within_limits(playback_.replay().level, playback_.replay().script.at(position() - 1));
    }

    // Returns the actions with the on-screen buttons added. Each button acts as its key does.
    Actions with_buttons(Actions actions) {
        const bool pad = actions.device == Device::pad;
        const PadLabels labels = studio_.input.pads().labels();
        buttons_ = {
            {paused_ ? "Play" : "Pause", cap_to_confirm(studio_.input, paused_ ? Icon::play : Icon::pause)},
            {"Step", {pad ? labels.left_shoulder : "<"}},
            {"Step", {pad ? labels.right_shoulder : ">"}},
            {"Slower", {"↓"}},
            {"Faster", {"↑"}},
            {"Steer", pad ? studio_.cap(Control::pause) : Cap{"T"}},
            {"Quit", {pad ? labels.back : "Esc"}}};
        const Layout layout = studio_.layout(Dress::viewer);
        std::size_t index = 0;
        const auto next_is_clicked = [&] {
            const Box box = layout.button(index, buttons_.size());
            return spot_for(buttons_[index++], box).clicked;
        };
        if (next_is_clicked()) actions.command = Command::confirm;
        if (next_is_clicked()) --actions.ticks_stepped;
        if (next_is_clicked()) ++actions.ticks_stepped;
        if (next_is_clicked()) actions.steps.emplace_back(0, 1);
        if (next_is_clicked()) actions.steps.emplace_back(0, -1);
        if (next_is_clicked()) actions.command = Command::take_over;
        if (next_is_clicked()) actions.command = Command::back;
        if (ui.spot(layout.timeline.grown(12), Ui::Kind::pointed).held) {
            const float share = (actions.pointer.at.x - layout.timeline.low.x) / layout.timeline.size().x;
            target_ = static_cast<int>(std::lround(share * static_cast<float>(playback_.length())));
            paused_ = true;
        }
        return actions;
    }

    void obey(const Actions& actions) {
        const Command command = actions.command;
        for (const glm::ivec2 step : actions.steps) {
            target_ += step.x * ticks_per_second;
            doublings_ = std::clamp(doublings_ - step.y, -most_doublings, most_doublings);
        }
        target_ += actions.ticks_stepped;
        const bool toggled = command == Command::confirm;
        paused_ = (paused_ != toggled) || actions.ticks_stepped != 0;
        if (command == Command::restart || command == Command::to_start ||
            (toggled && position() == playback_.length()))
            target_ = 0;
        if (command == Command::to_end) target_ = playback_.length();
        if (command == Command::back ||
            (command == Command::try_out && playback_.replay().level_file.empty()))
            studio_.close();
        if (command == Command::photo) studio_.open(photo_screen(studio_, playback_.replay().level));
        target_ = std::clamp(target_, 0, playback_.length());
    }

    // Simulates towards the target tick, and uses any spare time to simulate ahead.
    void work(double seconds) {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point start = Clock::now();
        const auto spent = [&] { return std::chrono::duration<double>(Clock::now() - start).count(); };
        while (position() != std::min(target_, playback_.length()) &&
               spent() < std::clamp(seconds, 0.01, 0.05)) {
            const int before = position();
            playback_.approach(target_);
            if (position() == before + 1) {
                spectacle_.advance(playback_.simulation(), tilt());
            } else {
                spectacle_.jump(playback_.simulation(), tilt());
            }
        }
        while (spent() < 0.005 && playback_.scout()) {
        }
        target_ = std::min(target_, playback_.length());
    }

    Studio& studio_;
    Playback playback_;
    Spectacle spectacle_;
    Scene scene_;
    Follower follower_;
    FrameClock clock_;
    int target_;
    bool paused_;
    int doublings_ = 0;  ///< The speed is 2 to this power.
    std::vector<Button> buttons_;
};

}  // namespace

ScreenPointer viewer_screen(Studio& studio, Replay replay, std::optional<int> tick) {
    return std::make_unique<ViewerScreen>(studio, std::move(replay), tick);
}

}  // namespace slosh
