#include "render/hud/hud.h"

#include "render/hud/debug_panels.h"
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
          margin_(layout.margin),
          gauge_width_(narrow_ ? size_.x - 2 * margin_ : std::min(380.0f, 0.4f * size_.x)) {}

    void draw() {
        draw_title();
        draw_clock();
        if (!state_.goal_progress.goals.empty()) draw_gauge();
        draw_stars();
        if (options_.hud_mode == HudMode::viewer) {
            draw_playback_bar(canvas_, layout_, options_, state_.tilt, level_.view);
        } else {
            draw_tilt_indicator();
        }
        draw_buttons();
        if (options_.rewind_seconds_left) {
            draw_rewind_overlay();
        } else if (options_.hud_mode == HudMode::game && options_.outcome == level::Outcome::playing) {
            draw_prompt(canvas_, layout_, options_, level_.hint, tilt_indicator().low.y - 4);
        } else if (options_.hud_mode == HudMode::game) {
            draw_banner();
        }
    }

private:
    // Returns whether the camera is zoomed in. The board can then lie under the HUD's text.
    bool is_zoomed_in() const {
        return (options_.view_bounds && glm::distance(options_.view_bounds->size(), level_.size) > 0.05f) ||
               (options_.view3d && options_.view3d->orbit.zoom > 1);
    }

    void draw_title() {
        const float max_width =
            narrow_ ? size_.x - 2 * margin_ - 110 : (size_.x - gauge_width_) / 2 - margin_ - 20;
        const gfx::TextStyle small{12, mist, gfx::FontWeight::bold, 0, 1.6f};
        gfx::TextStyle large{26, cream, gfx::FontWeight::bold};
        // A long name is first drawn smaller, and is cut short only if it still does not fit.
        large.size = std::clamp(
            std::floor(large.size * max_width / std::max(canvas_.text_width(level_.name, large), 1.0f)),
            17.0f, 26.0f);
        const std::string name = canvas_.elide(level_.name, large, max_width);
        const float width =
            std::max(canvas_.text_width(name, large), canvas_.text_width(options_.chapter, small));
        if (is_zoomed_in()) draw_backing(canvas_, {{margin_ - 12, 18}, {margin_ + width + 12, 81}});
        canvas_.text(canvas_.elide(options_.chapter, small, max_width), {margin_, 38}, small);
        canvas_.text(name, {margin_, options_.chapter.empty() ? 50 : 68}, large);
    }

    // Every digit gets the same width, so that the clock does not shift as it runs.
    void draw_clock() {
        const std::string time = format_clock(options_.seconds);
        if (is_zoomed_in())
            draw_backing(canvas_, {{size_.x - margin_ - 100, 18}, {size_.x - margin_ + 12, 81}});
        float x = size_.x - margin_;
        for (const char character : std::string(time.rbegin(), time.rend())) {
            const float advance = character == ':' || character == '.' ? 8 : 17;
            canvas_.text({&character, 1}, {x - advance / 2, 50},
                         {26, options_.rewind_seconds_left ? amber : cream, gfx::FontWeight::bold, 0.5f});
            x -= advance;
        }
    }

    void draw_gauge() {
        const sim::GoalProgress& progress = state_.goal_progress;
        int in_goals = 0;
        int needed = 0;
        const int full = progress.goals_met();
        const bool all_met = full == std::ssize(progress.goals);
        for (std::size_t i = 0; i < progress.goals.size(); ++i) {
            const sim::GoalProgress::Goal& goal = progress.goals[i];
            if (level_.goals[i].body || (goal.is_kept && !all_met)) continue;
            // A surplus in one goal does not count towards another.
            in_goals += all_met ? goal.held : std::min(goal.held, goal.needed);
            needed += goal.needed;
        }
        // Goals that overlap count the same liquid twice.
        in_goals =
            needed > 0 ? static_cast<int>(std::int64_t{in_goals} * progress.needed / needed) : in_goals;
        if (all_met && progress.needed == 0) in_goals = progress.left;
        const auto fraction = [&](int particles) {
            return std::min(1.0f,
                            static_cast<float>(particles) / static_cast<float>(std::max(progress.start, 1)));
        };

        const auto first = std::find_if(level_.goals.begin(), level_.goals.end(),
                                        [](const level::Goal& goal) { return !goal.body; });
        const float width = gauge_width_;
        const Vec2 corner{(size_.x - width) / 2, narrow_ ? 92 : 33};
        const auto bar = [&](int particles, gfx::Colour colour) {
            canvas_.box({corner, corner + Vec2(width * fraction(particles), 14)}, 7, colour);
        };
        draw_backing(canvas_, {corner - Vec2(12, 14), corner + Vec2(width + 12, 47)});
        bar(std::max(progress.start, 1), glass);
        if (first == level_.goals.end()) {
            bar(progress.start * full / static_cast<int>(progress.goals.size()), mint);
            return canvas_.text(fmt::format("{} of {} home", full, progress.goals.size()),
                                corner + Vec2(0, 37), {13, mint});
        }
        const bool too_little = progress.impossible_goal && !level_.goals[*progress.impossible_goal].body;
        bar(progress.left, too_little ? coral
                           : first->liquid == physics::materials::water && !level_.flood
                               ? water
                               : gfx::rgb(level_.liquids[first->liquid].colour));
        bar(std::min(in_goals, progress.left), mint);
        const float target_x = corner.x + width * fraction(progress.needed);
        canvas_.box(centred({target_x, corner.y + 7}, {3, 26}), 1.5f, cream);

        const auto percent = [&](int particles) {
            return static_cast<int>(100 * fraction(particles) + 0.01f);
        };
        const float baseline = corner.y + 37;
        const bool impure = std::any_of(progress.goals.begin(), progress.goals.end(),
                                        [](const sim::GoalProgress::Goal& goal) { return !goal.pure; });
        const bool is_over =
            std::any_of(progress.goals.begin(), progress.goals.end(),
                        [](const sim::GoalProgress::Goal& goal) { return goal.held > goal.limit; });
        const std::string need = impure    ? "not pure"
                                 : is_over ? "too full"
                                 : progress.goals.size() == 1
                                     ? fmt::format("need {}%", percent(progress.needed))
                                     : fmt::format("need {}%, {} of {} full", percent(progress.needed), full,
                                                   progress.goals.size());
        const std::string_view pure = first->purity > 0 && !impure ? ", pure" : "";
        canvas_.text(fmt::format("{}% home", percent(std::min(in_goals, progress.left))),
                     {corner.x, baseline}, {13, mint});
        const gfx::TextStyle style{width < 340 ? 12.0f : 13.0f, cream, gfx::FontWeight::medium, 0.5f};
        const std::string text = canvas_.elide(fmt::format("{}{}", need, pure), style, width - 150);
        const float half = canvas_.text_width(text, style) / 2;
        canvas_.text(
            text,
            {std::min(std::max(target_x, corner.x + 82 + half), corner.x + width - 68 - half), baseline},
            style);
        canvas_.text(fmt::format("{}% left", percent(progress.left)), {corner.x + width, baseline},
                     {13, mist, gfx::FontWeight::medium, 1});
    }

    void draw_stars() {
        constexpr std::size_t max_shown = 5;
        const std::vector<sim::RemovedAt>& stars = state_.machine_state.stars;
        const auto taken = static_cast<std::size_t>(state_.machine_state.stars_taken());
        const Vec2 end{size_.x - margin_, 74};
        if (stars.size() > max_shown)
            return canvas_.text(fmt::format("★ {} of {}", taken, stars.size()), end,
                                {15, amber, gfx::FontWeight::bold, 1});
        for (std::size_t i = 0; i < stars.size(); ++i) {
            const bool collected = stars.size() - i <= taken;
            canvas_.text(collected ? "★" : "☆", end - Vec2(20 * static_cast<float>(i), 0),
                         {17, collected ? amber : gfx::faded(mist, 0.7f), gfx::FontWeight::bold, 1});
        }
    }

    std::string cause_of_loss() const {
        const sim::GoalProgress& progress = state_.goal_progress;
        if (progress.losing_signal) {
            const level::Signal& signal = level_.signals[*progress.losing_signal];
            return signal.message.empty() ? "An alarm went off." : signal.message;
        }
        if (!progress.impossible_goal) return "";
        const level::Goal& goal = level_.goals[*progress.impossible_goal];
        if (goal.body)
            return fmt::format("The {} is gone, and it was needed in its goal.",
                               level_.bodies[*goal.body].id);
        const std::string& liquid = level_.liquids[goal.liquid].id;
        if (progress.has_locked_tap)
            return fmt::format("Too little {} is left to open the tap that has the rest.", liquid);
        const bool reacts = !level_.reactions.empty();
        return fmt::format("Too much {} {}. What is left cannot fill the {}.", liquid,
                           !reacts                 ? "went down the drain"
                           : level_.drains.empty() ? "was used up"
                                                   : "was drained or used up",
                           progress.goals.size() == 1 ? "goal" : "goals");
    }

    void draw_buttons() {
        const std::size_t count = options_.buttons.size();
        if (count == 0) return;
        if (options_.zoom_button) {
            draw_backing(canvas_, layout_.zoom_button());
            draw_button(canvas_, layout_.zoom_button(), *options_.zoom_button);
        }
        if (options_.hud_mode == HudMode::game)
            draw_backing(canvas_, {layout_.button(0, count).low, layout_.button(count - 1, count).high});
        for (std::size_t i = 0; i < count; ++i)
            draw_button(canvas_, layout_.button(i, count), options_.buttons[i]);
    }

    void draw_rewind_overlay() {
        canvas_.outline({Vec2(0), size_}, 0, 4, gfx::faded(amber, 0.8f));
        const std::string text = *options_.rewind_seconds_left > 0 ? "Rewinding"
                                 : options_.seconds > 0            ? "No further back"
                                                                   : "The start";
        draw_prompt(canvas_, layout_, {.chapter = "", .prompt = {text, {{"", Icon::rewind}}}}, "",
                    tilt_indicator().low.y);
    }

    Aabb tilt_indicator() const {
        const Vec2 size = level_.view == level::View::side ? Vec2(narrow_ ? 68 : 132, 24) : Vec2(64, 64);
        return centred(narrow_ ? size_ - 46.0f : size_ - Vec2(margin_, margin_ - 8) - size / 2.0f, size);
    }

    void draw_tilt_indicator() {
        const level::Tilt wrapped = state_.tilt - 360.0 * glm::round(state_.tilt / 360.0);
        const Vec2 share = wrapped / std::max(level_.max_tilt, 1.0);
        const Vec2 lean =
            (is_turned(level_, layout_) && !options_.view3d ? perp(share) : share) * Vec2(1, -1);
        const Vec2 size = tilt_indicator().size();
        const Vec2 centre = tilt_indicator().centre();
        if (is_zoomed_in()) draw_backing(canvas_, centred(centre, size));
        canvas_.box(centred(centre, size), level_.view == level::View::side ? 12 : 16,
                    gfx::faded(mint, 0.14f));
        if (level_.view == level::View::side) {
            for (const float side : {-14.0f, 14.0f})
                canvas_.box(centred(centre + Vec2(side, 0), {1.5f, 24}), 0, gfx::faded(cream, 0.4f));
        } else {
            for (const Vec2 line : {Vec2(1.5f, 64), Vec2(64, 1.5f)})
                canvas_.box(centred(centre, line), 0, gfx::faded(cream, 0.25f));
        }
        const Vec2 bubble = level_.view == level::View::side ? Vec2(22, 14) : Vec2(14, 14);
        canvas_.box(centred(centre + lean * ((size - bubble) / 2.0f - 5.0f), bubble), 7, mint);
    }

    void draw_banner() {
        const bool won = options_.outcome == level::Outcome::won;
        const float opacity = options_.banner_opacity;
        if (opacity <= 0) return;
        Aabb box = layout_.banner();
        if (options_.banner_buttons.empty()) box.high.y -= Layout::touch_size + 10;
        const gfx::Colour accent = won ? mint : coral;
        draw_panel(canvas_, box, accent, opacity);
        canvas_.text(won                                  ? "Poured!"
                     : state_.goal_progress.losing_signal ? "Lost"
                                                          : "Spilled",
                     {box.centre().x, box.low.y + 62},
                     {42, gfx::faded(accent, opacity), gfx::FontWeight::bold, 0.5f});
        const gfx::TextStyle style{16, gfx::faded(cream, opacity), gfx::FontWeight::medium, 0.5f};
        std::vector<std::string> lines = canvas_.wrap(
            won ? "Home in " + format_clock(options_.seconds) : cause_of_loss(), style, box.size().x - 28);
        if (const std::size_t max_lines = layout_.is_short ? 3 : 2; lines.size() > max_lines) {
            lines[max_lines - 1] =
                canvas_.elide(lines[max_lines - 1] + " " + lines[max_lines] + "…", style, box.size().x - 28);
            lines.resize(max_lines);
        }
        draw_lines(canvas_, lines, {box.centre().x, box.low.y + (lines.size() == 1 ? 106 : 97)}, style);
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
    float margin_;
    float gauge_width_;
};

}  // namespace

void draw_hud(gfx::Canvas& canvas, const Layout& layout, const level::Level& level, const RenderState& state,
              const FrameOptions& options) {
    Hud(canvas, layout, level, state, options).draw();
}

}  // namespace slosh::render
