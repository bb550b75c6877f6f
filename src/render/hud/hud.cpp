#include "render/hud/hud.h"

#include "render/hud/debug_panels.h"
#include "render/hud/picture_prompt.h"
#include "render/hud/playback_bar.h"
#include "render/hud/prompt.h"
#include "slosh/render/hud/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh::render {
namespace {

using namespace palette;

// Draws the HUD of the game and of the replay viewer for one frame.
class Hud {
public:
    Hud(gfx::Canvas& canvas, const Layout& layout, const level::Level& level, const RenderState& state,
        const FrameOptions& options)
        : canvas_(canvas),
          layout_(layout),
          level_(level),
          state_(state),
          options_(options),
          size_(canvas.size()),
          narrow_(layout.is_narrow),
          is_game_(options.hud_mode == HudMode::game) {}

    void draw() {
        if (options_.shows_name || options_.shows_clock) draw_caption();
        draw_stars();
        if (!is_game_) draw_playback_bar(canvas_, layout_, options_, state_.tilt, level_.view);
        if (is_game_ && options_.shows_tilt) draw_tilt_indicator();
        draw_buttons();
        if (options_.rewind_seconds_left) {
            draw_rewind_overlay();
        } else if (is_game_ && options_.outcome == level::Outcome::playing && level_.is_wordless &&
                   options_.prompt.text.empty()) {
            draw_picture_prompt(canvas_, layout_, options_.prompt, level_.view);
        } else if (is_game_ && options_.outcome == level::Outcome::playing) {
            draw_prompt(canvas_, layout_, options_, opening_words(), side_bottom());
        } else if (is_game_) {
            draw_banner();
        }
    }

private:
    float side_bottom() const { return layout_.rewind_button().low.y - 4; }

    std::string words(std::string_view text) const { return tr_level(text, options_.pack_words); }

    std::string opening_words() const {
        if (options_.shows_name) return words(level_.hint);
        // Translators: a level's name, and its aim.
        return level_.hint.empty() ? words(level_.name)
                                   : tr_format("{0}: {1}", words(level_.name), words(level_.hint));
    }

    // Every digit gets the same width, so that the clock does not shift as it runs.
    void draw_caption() {
        const auto advance_of = [](char character) {
            return character == ':' || character == '.' ? 5.0f : 10.5f;
        };
        const std::string time = format_clock(options_.seconds);
        float time_width = 0;
        for (const char character : time) time_width += advance_of(character);

        const Aabb pause = Layout::pause_button();
        const float left = is_game_ && options_.pause_button ? pause.high.x + 2 : pause.low.x + 4;
        const gfx::TextStyle style{15, cream, gfx::FontWeight::bold};
        const std::string name =
            !options_.shows_name
                ? ""
                : canvas_.elide(options_.chapter.empty() || narrow_
                                    ? words(level_.name)
                                    : fmt::format("{}  {}", options_.chapter, words(level_.name)),
                                style, std::max(size_.x - left - time_width - 150, 40.0f));
        float x = left + 13 + (name.empty() ? 0 : canvas_.text_width(name, style) + 12);
        canvas_.box({{left, pause.centre().y - 17}, {x + time_width + 13, pause.centre().y + 17}}, 17, veil);
        canvas_.text(name, {left + 13, pause.centre().y + 5.5f}, style);
        for (const char character : time) {
            canvas_.text({&character, 1}, {x + advance_of(character) / 2, pause.centre().y + 5.5f},
                         {15, options_.rewind_seconds_left ? amber : cream, gfx::FontWeight::medium, 0.5f});
            x += advance_of(character);
        }
    }

    // Beside a wide board, they stand in a column.
    void draw_stars() {
        constexpr std::size_t max_shown = 3;
        const std::size_t count = state_.machine_state.stars.size();
        if (count == 0) return;
        const auto taken = static_cast<std::size_t>(state_.machine_state.stars_taken());
        const Vec2 corner{size_.x - Layout::pause_button().centre().x, Layout::pause_button().centre().y};
        if (count > max_shown) {
            canvas_.line(corner - Vec2(34, 0), corner, 19, veil);
            return canvas_.text(fmt::format("★ {}/{}", taken, count), corner + Vec2(-17, 5),
                                {14, amber, gfx::FontWeight::bold, 0.5f});
        }
        const Vec2 step = narrow_ || layout_.is_short ? Vec2(26, 0) : Vec2(0, 27);
        const Vec2 first = corner - Vec2(step.x * static_cast<float>(count - 1), 0);
        canvas_.line(first, first + step * static_cast<float>(count - 1), 19, veil);
        for (std::size_t i = 0; i < count; ++i)
            canvas_.text(i < taken ? "★" : "☆", first + step * static_cast<float>(i) + Vec2(0, 8),
                         {22, i < taken ? amber : gfx::faded(cream, 0.8f), gfx::FontWeight::bold, 0.5f});
    }

    std::string cause_of_loss() const {
        const sim::GoalProgress& progress = state_.goal_progress;
        if (progress.losing_signal) {
            const level::Signal& signal = level_.signals[*progress.losing_signal];
            return signal.message.empty() ? tr("An alarm went off.") : words(signal.message);
        }
        if (!progress.impossible_goal) return "";
        const level::Goal& goal = level_.goals[*progress.impossible_goal];
        if (goal.body)
            return tr_format("The {} is gone, and it was needed in its goal.",
                             words(level_.bodies[*goal.body].id));
        const std::string liquid = words(level_.liquids[goal.liquid].id);
        if (progress.has_locked_tap)
            return tr_format("Too little {} is left to open the tap that has the rest.", liquid);
        const std::string loss =
            level_.reactions.empty() ? tr_format("Too much {} went down the drain.", liquid)
            : level_.drains.empty()  ? tr_format("Too much {} was used up.", liquid)
                                     : tr_format("Too much {} was drained or used up.", liquid);
        return fmt::format("{} {}", loss,
                           progress.goals.size() == 1 ? tr("What is left cannot fill the goal.")
                                                      : tr("What is left cannot fill the goals."));
    }

    void draw_round_button(const Aabb& box, const std::optional<RoundButton>& button) {
        if (!button) return;
        canvas_.disc(box.centre(), 21, button->button.highlighted ? shade : veil);
        const std::string& key = button->button.key.name;
        const bool shows_key = !key.empty() && key.size() <= 5;
        draw_icon(canvas_, button->icon, box.centre() - Vec2(0, shows_key ? 5 : 0), cream,
                  shows_key ? 0.8f : 1);
        if (shows_key)
            canvas_.text(key, box.centre() + Vec2(0, 15), {10, cream, gfx::FontWeight::medium, 0.5f});
    }

    void draw_buttons() {
        draw_round_button(Layout::zoom_button(), options_.zoom_button);
        if (is_game_) {
            draw_round_button(Layout::pause_button(), options_.pause_button);
            draw_round_button(layout_.rewind_button(), options_.rewind_button);
        }
        const std::size_t count = options_.buttons.size();
        if (is_game_ && count > 0)
            draw_backing(canvas_, {layout_.button(0, count).low, layout_.button(count - 1, count).high});
        for (std::size_t i = 0; i < count; ++i)
            draw_button(canvas_, layout_.button(i, count), options_.buttons[i]);
    }

    void draw_rewind_overlay() {
        canvas_.outline({Vec2(0), size_}, 0, 4, gfx::faded(amber, 0.8f));
        const std::string text = *options_.rewind_seconds_left > 0 ? tr("Rewinding")
                                 : options_.seconds > 0            ? tr("No further back")
                                                                   : tr("The start");
        draw_prompt(canvas_, layout_, {.chapter = "", .prompt = {text, {{"", Icon::rewind}}}}, "",
                    side_bottom());
    }

    void draw_tilt_indicator() {
        const level::Tilt wrapped = state_.tilt - 360.0 * glm::round(state_.tilt / 360.0);
        const Vec2 share = wrapped / std::max(level_.max_tilt, 1.0);
        const Vec2 lean =
            (is_turned(level_, layout_) && !options_.view3d ? perp(share) : share) * Vec2(1, -1);
        const Vec2 size(54, level_.view == level::View::side ? 24 : 54);
        const Vec2 centre{Layout::pause_button().centre().x, Layout::zoom_button().high.y + 32};
        draw_backing(canvas_, centred(centre, size));
        canvas_.box(centred(centre, size), level_.view == level::View::side ? 12 : 16,
                    gfx::faded(mint, 0.14f));
        if (level_.view == level::View::side) {
            for (const float side : {-9.0f, 9.0f})
                canvas_.box(centred(centre + Vec2(side, 0), {1.5f, 24}), 0, gfx::faded(cream, 0.4f));
        } else {
            for (const Vec2 line : {Vec2(1.5f, size.y), Vec2(size.x, 1.5f)})
                canvas_.box(centred(centre, line), 0, gfx::faded(cream, 0.25f));
        }
        const Vec2 bubble(14);
        canvas_.box(centred(centre + lean * ((size - bubble) / 2.0f - 5.0f), bubble), 7, mint);
    }

    void draw_banner() {
        const bool won = options_.outcome == level::Outcome::won;
        const float opacity = options_.banner_opacity;
        if (opacity <= 0) return;
        Aabb box = layout_.banner();
        if (options_.banner_buttons.empty()) box.high.y -= Layout::touch_size + 10;
        const gfx::Colour accent = won ? mint : coral;
        draw_dialog(canvas_, box, opacity);
        draw_fitted(canvas_,
                    won                                  ? tr("Poured!")
                    : state_.goal_progress.losing_signal ? tr("Lost")
                                                         : tr("Spilled"),
                    {box.centre().x, box.low.y + 62},
                    {42, gfx::faded(accent, opacity), gfx::FontWeight::bold, 0.5f}, box.size().x - 28);
        const gfx::TextStyle style{16, gfx::faded(cream, opacity), gfx::FontWeight::medium, 0.5f};
        draw_fitted(canvas_, won ? tr_format("Home in {}", format_clock(options_.seconds)) : cause_of_loss(),
                    {box.centre().x, box.low.y + 105}, style, box.size().x - 28, 3);
        for (std::size_t i = 0; i < options_.banner_buttons.size(); ++i) {
            canvas_.box(layout_.banner_button(i), 14, gfx::faded(glass, 0.6f * opacity));
            draw_button(canvas_, layout_.banner_button(i), options_.banner_buttons[i], opacity);
        }
    }

    gfx::Canvas& canvas_;
    const Layout& layout_;
    const level::Level& level_;
    const RenderState& state_;
    const FrameOptions& options_;
    Vec2 size_;
    bool narrow_;
    bool is_game_;
};

}  // namespace

void draw_hud(gfx::Canvas& canvas, const Layout& layout, const level::Level& level, const RenderState& state,
              const FrameOptions& options) {
    Hud(canvas, layout, level, state, options).draw();
}

}  // namespace slosh::render
