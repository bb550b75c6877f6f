#include "app/screens/player_camera.h"
#include "app/screens/screens.h"
#include "slosh/app/platform/frame_clock.h"
#include "slosh/qa/replay_test/playback.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace slosh::app {
namespace {

constexpr int max_doublings = 3;
constexpr int failure_note_ticks = 3 * physics::ticks_per_second;    // How long a failure's note is shown.
constexpr int failure_marker_ticks = physics::ticks_per_second / 4;  // How long its position is marked.

using Failures = std::vector<const qa::TestFailure*>;

Failures failures_of(const qa::TestResult& result) {
    Failures failures;
    if (result.mismatch) failures.push_back(&*result.mismatch);
    for (const qa::TestFailure& failure : result.failures) failures.push_back(&failure);
    return failures;
}

// The replay viewer. The player can pause, step, seek, and take over the controls.
class ViewerScreen final : public Screen {
public:
    ViewerScreen(AppContext& context, level::Replay replay, std::optional<int> tick,
                 std::optional<LevelEntry> shared)
        : context_(context),
          shared_(std::move(shared)),
          playback_(std::move(replay), context.liquid_options()),
          presenter_(playback_.simulation(), tilt(), &context.profiler),
          scene_(playback_.simulation()),
          camera_(context, playback_.replay().level, render::HudMode::viewer),
          target_(tick.value_or(0)),
          paused_(tick) {}

    std::string title() const override {
        return tr_format("{} (replay)",
                         context_.level_words(playback_.replay().level_file, playback_.replay().level.name));
    }

    void update(const Actions& actions, double seconds) override {
        const Actions merged = with_buttons(actions);
        run_command(merged);
        camera_.read_input(*this, actions);
        const bool seeking = target_ != position();
        if (!paused_ && !seeking) target_ += clock_.advance(seconds, std::ldexp(1, doublings_));
        seek(seconds);
        if (!seeking) target_ = position();  // A slow machine does not catch up on the ticks that it missed.
        paused_ = paused_ || position() == playback_.length();
        presenter_.interpolate(paused_ || seeking ? 1 : clock_.blend());
        camera_.update(presenter_.render_state(), seconds);
        if (const audio::Sounds sounds = presenter_.take_sounds(); !seeking) context_.audio.play(sounds);

        const bool takes_over = merged.command == Command::take_over ||
                                (merged.command == Command::pause && merged.device == Device::pad);
        if (takes_over && playback_.simulation().outcome() == level::Outcome::playing) {
            paused_ = true;
            target_ = position();
            context_.open(taken_over_screen(context_, playback_.replay(), playback_.simulation(),
                                            playback_.recording(), tilt()));
        }
    }

    bool draw() override {
        render::FrameOptions options{.chapter = tr("REPLAY"),
                                     .seconds = level::seconds_in(position()),
                                     .outcome = playback_.simulation().outcome(),
                                     .buttons = buttons_,
                                     .hud_mode = render::HudMode::viewer,
                                     .playback_bar = {position(),
                                                      playback_.simulated_ticks(),
                                                      playback_.length(),
                                                      std::ldexp(1, doublings_),
                                                      paused_,
                                                      {}}};
        camera_.fill(options);
        options.pack_words = context_.translator.catalogue_for(playback_.replay().level_file);
        if (shared_) options.note.text = caveat();
        for (const qa::TestFailure* failure : shared_ ? Failures() : failures_of(playback_.result())) {
            options.playback_bar.failures.push_back(failure->tick);
            if (position() >= failure->tick && position() < failure->tick + failure_note_ticks)
                options.note = {failure->message, true,
                                position() < failure->tick + failure_marker_ticks ? failure->highlight
                                                                                  : geometry::Outline()};
        }
        context_.draw(scene_, playback_.simulation(), presenter_.render_state(), std::move(options));
        return true;
    }

    Motion motion() const override {
        return camera_.is_moving() || !paused_ || target_ != position() ? Motion::full : Motion::none;
    }

    void build_ui(const MenuBuilder& menu) override {
        if (!shared_) return;
        const Aabb box = context_.layout(render::HudMode::viewer).play_level_button();
        const WidgetState widget = ui.widget(box, Ui::Kind::pointer_only);
        const bool has_key =
            context_.input.device() == Device::keys || context_.input.device() == Device::pad;
        const std::string key =
            has_key ? fmt::format(" ({})", context_.key_icon(saves::Control::hint).name) : "";
        menu.draw_background(box, widget, render::palette::mint);
        render::draw_fitted(menu.canvas, tr("Play this level") + key, box.centre() + Vec2(0, 6),
                            {17, render::palette::night, gfx::FontWeight::bold, 0.5f}, box.size().x - 12, 2);
        if (!widget.clicked && menu.command != Command::hint) return;
        paused_ = true;
        context_.open(play_screen(context_, *shared_, playback_.replay().level));
    }

private:
    // Tells a player, in place of a test's failures, why the run may not go as it did for its sender.
    std::string caveat() const {
        const std::optional<level::Checkpoints>& recorded = playback_.replay().checkpoints;
        const std::optional<qa::TestFailure>& mismatch = playback_.result().mismatch;
        if (!mismatch || position() > mismatch->tick + 2 * failure_note_ticks) return "";
        return recorded->physics_version != sim::physics_version
                   ? tr("The game's physics has changed since this run was played, so it may end "
                        "differently.")
               : recorded->level_digest != playback_.simulation().level_digest()
                   ? tr("The level has changed since this run was played, so it may end differently.")
                   : tr("This run does not go as it was recorded, so it may end differently.");
    }

    int position() const { return playback_.simulation().ticks(); }

    // Returns the tilt that led to the current state.
    level::Tilt tilt() const {
        return level::clamp_tilt(playback_.replay().level, playback_.replay().track.tilt_at(position() - 1));
    }

    // Returns the actions with the on-screen buttons added. Each button acts as its key does.
    Actions with_buttons(Actions actions) {
        const bool pad = actions.device == Device::pad;
        const GamepadLabels labels = context_.input.pads().labels();
        const auto key = [&](const char* on_keys, const std::string& on_pad, render::Icon icon) {
            return actions.device == Device::keys ? render::KeyIcon{on_keys}
                   : pad                          ? render::KeyIcon{on_pad}
                                                  : render::KeyIcon{"", icon};
        };
        buttons_ = {{paused_ ? tr_in("replay", "Play") : tr_in("replay", "Pause"),
                     confirm_key_icon(context_.input, paused_ ? render::Icon::play : render::Icon::pause)},
                    {tr_in("replay", "Step"), key("<", labels.left_shoulder, render::Icon::step_back)},
                    {tr_in("replay", "Step"), key(">", labels.right_shoulder, render::Icon::step_forward)},
                    {tr_in("replay", "Slower"), key("↓", "↓", render::Icon::rewind)},
                    {tr_in("replay", "Faster"), key("↑", "↑", render::Icon::forward)},
                    {tr_in("replay", "Steer"),
                     key("T", context_.key_icon(saves::Control::pause).name, render::Icon::finger)},
                    {tr_in("replay", "Back"), back_key_icon(context_.input)}};
        const render::Layout layout = context_.layout(render::HudMode::viewer);
        std::size_t index = 0;
        const auto next_is_clicked = [&] {
            const Aabb box = layout.button(index, buttons_.size());
            return button_state(buttons_[index++], box).clicked;
        };
        if (next_is_clicked()) actions.command = Command::confirm;
        if (next_is_clicked()) --actions.ticks_stepped;
        if (next_is_clicked()) ++actions.ticks_stepped;
        if (next_is_clicked()) actions.menu_steps.emplace_back(0, 1);
        if (next_is_clicked()) actions.menu_steps.emplace_back(0, -1);
        if (next_is_clicked()) actions.command = Command::take_over;
        if (next_is_clicked()) actions.command = Command::back;
        if (ui.widget(layout.timeline.expanded(12), Ui::Kind::pointer_only).held) {
            const float fraction =
                (ui.pointer().position.x - layout.timeline.low.x) / layout.timeline.size().x;
            target_ = static_cast<int>(std::lround(fraction * static_cast<float>(playback_.length())));
            paused_ = true;
        }
        return actions;
    }

    void run_command(const Actions& actions) {
        const Command command = actions.command;
        for (const glm::ivec2 step : actions.menu_steps) {
            target_ += step.x * physics::ticks_per_second;
            doublings_ = std::clamp(doublings_ - step.y, -max_doublings, max_doublings);
        }
        target_ += actions.ticks_stepped;
        const bool toggled = command == Command::confirm;
        paused_ = (paused_ != toggled) || actions.ticks_stepped != 0;
        if (command == Command::restart || command == Command::to_start ||
            (toggled && position() == playback_.length()))
            target_ = 0;
        if (command == Command::to_end) target_ = playback_.length();
        if (command == Command::back ||
            (command == Command::playtest && playback_.replay().level_file.empty()))
            context_.close();
        if (command == Command::photo) context_.open(photo_screen(context_, playback_.replay().level));
        target_ = std::clamp(target_, 0, playback_.length());
    }

    // Simulates towards the target tick, and uses any spare time to simulate ahead.
    void seek(double seconds) {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point start = Clock::now();
        const auto spent = [&] { return std::chrono::duration<double>(Clock::now() - start).count(); };
        while (position() != std::min(target_, playback_.length()) &&
               spent() < std::clamp(seconds, 0.01, 0.05)) {
            const int before = position();
            playback_.step_towards(target_);
            if (position() == before + 1) {
                presenter_.advance(playback_.simulation(), tilt());
            } else {
                presenter_.jump(playback_.simulation(), tilt());
            }
        }
        while (spent() < 0.005 && playback_.simulate_ahead()) {
        }
        target_ = std::min(target_, playback_.length());
    }

    AppContext& context_;
    std::optional<LevelEntry> shared_;  ///< The level, if a player was sent this run.
    qa::Playback playback_;
    SimPresenter presenter_;
    render::LevelScene scene_;
    PlayerCamera camera_;
    FrameClock clock_;
    int target_;
    bool paused_;
    int doublings_ = 0;  ///< The speed is 2 to this power.
    std::vector<render::Button> buttons_;
};

}  // namespace

ScreenPointer viewer_screen(AppContext& context, level::Replay replay, std::optional<int> tick) {
    return std::make_unique<ViewerScreen>(context, std::move(replay), tick, std::nullopt);
}

ScreenPointer shared_run_screen(AppContext& context, level::Replay replay, LevelEntry entry) {
    return std::make_unique<ViewerScreen>(context, std::move(replay), std::nullopt, std::move(entry));
}

}  // namespace slosh::app
