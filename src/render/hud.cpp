#include "hud.h"

#include "debug_panels.h"
#include "prompt.h"
#include "slosh/render/widgets.h"
#include "transport.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

using namespace palette;

// Draws the HUD of the game and of the replay viewer for one frame.
class Hud {
public:
    Hud(Canvas& canvas, const Layout& layout, const Level& level, const Moment& moment,
        const Caption& caption)
        : canvas_(canvas),
          layout_(layout),
          level_(level),
          moment_(moment),
          caption_(caption),
          size_(canvas.size()),
          narrow_(layout.narrow),
          margin_(layout.margin),
          gauge_width_(narrow_ ? size_.x - 2 * margin_ : std::min(380.0f, 0.4f * size_.x)) {}

    void draw() {
        title();
        clock();
        if (!moment_.tally.goals.empty()) gauge();
        stars();
        if (caption_.dress == Dress::viewer) {
            draw_transport(canvas_, layout_, caption_, moment_.tilt, level_.view);
        } else {
            spirit_level();
        }
        buttons();
        if (caption_.past) {
            rewinding();
        } else if (caption_.dress == Dress::game && caption_.outcome == Outcome::playing) {
            draw_prompt(canvas_, layout_, caption_, level_.hint);
        } else if (caption_.dress == Dress::game) {
            banner();
        }
    }

private:
    // Returns whether the camera is zoomed in. The board can then lie under the HUD's text.
    bool is_overrun() const {
        return (caption_.view && caption_.view->size() != level_.size) ||
               (caption_.outlook && caption_.outlook->orbit.zoom > 1);
    }

    void title() {
        const float room =
            narrow_ ? size_.x - 2 * margin_ - 110 : (size_.x - gauge_width_) / 2 - margin_ - 20;
        const TextStyle small{12, mist, Weight::bold, 0, 1.6f};
        TextStyle large{26, cream, Weight::bold};
        // A long name is first drawn smaller, and is cut short only if it still does not fit.
        large.size =
            std::clamp(std::floor(large.size * room / std::max(canvas_.width_of(level_.name, large), 1.0f)),
                       17.0f, 26.0f);
        const std::string name = canvas_.fitted(level_.name, large, room);
        const float width =
            std::max(canvas_.width_of(name, large), canvas_.width_of(caption_.chapter, small));
        if (is_overrun()) draw_plate(canvas_, {{margin_ - 12, 18}, {margin_ + width + 12, 81}});
        canvas_.text(canvas_.fitted(caption_.chapter, small, room), {margin_, 38}, small);
        canvas_.text(name, {margin_, caption_.chapter.empty() ? 50 : 68}, large);
    }

    // Every digit gets the same width, so that the clock does not shift as it runs.
    void clock() {
        const std::string time = clock_text(caption_.seconds);
        if (is_overrun()) draw_plate(canvas_, {{size_.x - margin_ - 100, 18}, {size_.x - margin_ + 12, 81}});
        float x = size_.x - margin_;
        for (const char character : std::string(time.rbegin(), time.rend())) {
            const float room = character == ':' || character == '.' ? 8 : 17;
            canvas_.text({&character, 1}, {x - room / 2, 50},
                         {26, caption_.past ? amber : cream, Weight::bold, 0.5f});
            x -= room;
        }
    }

    void gauge() {
        const Tally& tally = moment_.tally;
        int home = 0;
        int needed = 0;
        const int full = tally.goals_met();
        const bool all_met = full == std::ssize(tally.goals);
        for (std::size_t i = 0; i < tally.goals.size(); ++i) {
            const Tally::Goal& goal = tally.goals[i];
            if (level_.goals[i].body) continue;
            // A surplus in one goal does not count towards another.
            home += all_met ? goal.held : std::min(goal.held, goal.needed);
            needed += goal.needed;
        }
        // Goals that overlap count the same liquid twice.
        home = needed > 0 ? static_cast<int>(std::int64_t{home} * tally.needed / needed) : home;
        const auto share = [&](int particles) {
            return std::min(1.0f,
                            static_cast<float>(particles) / static_cast<float>(std::max(tally.start, 1)));
        };

        const auto first = std::find_if(level_.goals.begin(), level_.goals.end(),
                                        [](const Goal& goal) { return !goal.body; });
        const float width = gauge_width_;
        const Vec2 corner{(size_.x - width) / 2, narrow_ ? 92 : 33};
        const auto bar = [&](int particles, Colour colour) {
            canvas_.box({corner, corner + Vec2(width * share(particles), 14)}, 7, colour);
        };
        draw_plate(canvas_, {corner - Vec2(12, 14), corner + Vec2(width + 12, 47)});
        bar(std::max(tally.start, 1), glass);
        if (first == level_.goals.end()) {
            bar(tally.start * full / static_cast<int>(tally.goals.size()), mint);
            return canvas_.text(fmt::format("{} of {} home", full, tally.goals.size()), corner + Vec2(0, 37),
                                {13, mint});
        }
        const bool too_little = tally.hopeless && !level_.goals[*tally.hopeless].body;
        bar(tally.left, too_little ? coral
                        : first->liquid == kind::water && !level_.flood
                            ? water
                            : rgb(level_.liquids[first->liquid].colour));
        bar(std::min(home, tally.left), mint);
        const float mark = corner.x + width * share(tally.needed);
        canvas_.box(centred({mark, corner.y + 7}, {3, 26}), 1.5f, cream);

        const auto percent = [&](int particles) { return static_cast<int>(100 * share(particles) + 0.01f); };
        const float baseline = corner.y + 37;
        const bool spoilt = std::any_of(tally.goals.begin(), tally.goals.end(),
                                        [](const Tally::Goal& goal) { return !goal.pure; });
        const std::string need =
            spoilt ? "not pure"
            : tally.goals.size() == 1
                ? fmt::format("need {}%", percent(tally.needed))
                : fmt::format("need {}%, {} of {} full", percent(tally.needed), full, tally.goals.size());
        const std::string_view pure = first->purity > 0 && !spoilt ? ", pure" : "";
        canvas_.text(fmt::format("{}% home", percent(std::min(home, tally.left))), {corner.x, baseline},
                     {13, mint});
        const TextStyle style{width < 340 ? 12.0f : 13.0f, cream, Weight::medium, 0.5f};
        const std::string words = canvas_.fitted(fmt::format("{}{}", need, pure), style, width - 150);
        const float half = canvas_.width_of(words, style) / 2;
        canvas_.text(words,
                     {std::min(std::max(mark, corner.x + 82 + half), corner.x + width - 68 - half), baseline},
                     style);
        canvas_.text(fmt::format("{}% left", percent(tally.left)), {corner.x + width, baseline},
                     {13, mist, Weight::medium, 1});
    }

    void stars() {
        constexpr std::size_t most_shown = 5;
        const std::vector<Fate>& stars = moment_.wear.stars;
        const auto taken = static_cast<std::size_t>(moment_.wear.stars_taken());
        const Vec2 end{size_.x - margin_, 74};
        if (stars.size() > most_shown)
            return canvas_.text(fmt::format("★ {} of {}", taken, stars.size()), end,
                                {15, amber, Weight::bold, 1});
        for (std::size_t i = 0; i < stars.size(); ++i) {
            const bool lit = stars.size() - i <= taken;
            canvas_.text(lit ? "★" : "☆", end - Vec2(20 * static_cast<float>(i), 0),
                         {17, lit ? amber : faded(mist, 0.7f), Weight::bold, 1});
        }
    }

    std::string cause_of_loss() const {
        const Tally& tally = moment_.tally;
        if (!tally.hopeless) return "";
        const Goal& goal = level_.goals[*tally.hopeless];
        if (goal.body)
            return fmt::format("The {} is gone, and it was needed in its goal.",
                               level_.bodies[*goal.body].id);
        const std::string& liquid = level_.liquids[goal.liquid].id;
        const bool reacts = !level_.recipes.empty();
        return fmt::format("Too much {} {}. What is left cannot fill the {}.", liquid,
                           !reacts                 ? "went down the drain"
                           : level_.drains.empty() ? "was used up"
                                                   : "was drained or used up",
                           tally.goals.size() == 1 ? "goal" : "goals");
    }

    void buttons() {
        const std::size_t count = caption_.buttons.size();
        if (count == 0) return;
        if (caption_.dress == Dress::game)
            draw_plate(canvas_, {layout_.button(0, count).low, layout_.button(count - 1, count).high});
        for (std::size_t i = 0; i < count; ++i)
            draw_button(canvas_, layout_.button(i, count), caption_.buttons[i]);
    }

    void rewinding() {
        canvas_.outline({Vec2(0), size_}, 0, 4, faded(amber, 0.8f));
        const std::string words = *caption_.past > 0     ? "Rewinding"
                                  : caption_.seconds > 0 ? "No further back"
                                                         : "The start";
        draw_prompt(canvas_, layout_, {.chapter = "", .prompt = {words, {{"", Icon::rewind}}}}, "");
    }

    void spirit_level() {
        const Tilt wrapped = moment_.tilt - 360.0 * glm::round(moment_.tilt / 360.0);
        const Vec2 lean = Vec2(wrapped / std::max(level_.max_tilt, 1.0)) * Vec2(1, -1);
        const Vec2 size = level_.view == View::side ? Vec2(narrow_ ? 68 : 132, 24) : Vec2(64, 64);
        const Vec2 centre = narrow_ ? size_ - 46.0f : size_ - Vec2(margin_, margin_ - 8) - size / 2.0f;
        if (is_overrun()) draw_plate(canvas_, centred(centre, size));
        canvas_.box(centred(centre, size), level_.view == View::side ? 12 : 16, faded(mint, 0.14f));
        if (level_.view == View::side) {
            for (const float side : {-14.0f, 14.0f})
                canvas_.box(centred(centre + Vec2(side, 0), {1.5f, 24}), 0, faded(cream, 0.4f));
        } else {
            for (const Vec2 line : {Vec2(1.5f, 64), Vec2(64, 1.5f)})
                canvas_.box(centred(centre, line), 0, faded(cream, 0.25f));
        }
        const Vec2 bubble = level_.view == View::side ? Vec2(22, 14) : Vec2(14, 14);
        canvas_.box(centred(centre + lean * ((size - bubble) / 2.0f - 5.0f), bubble), 7, mint);
    }

    void banner() {
        const bool won = caption_.outcome == Outcome::won;
        const float opacity = caption_.banner_opacity;
        if (opacity <= 0) return;
        Box box = layout_.banner();
        if (caption_.banner_buttons.empty()) box.high.y -= Layout::touch_size + 10;
        const Colour accent = won ? mint : coral;
        draw_panel(canvas_, box, accent, opacity);
        canvas_.text(won ? "Poured!" : "Spilled", {box.centre().x, box.low.y + 62},
                     {42, faded(accent, opacity), Weight::bold, 0.5f});
        const TextStyle style{16, faded(cream, opacity), Weight::medium, 0.5f};
        std::vector<std::string> lines = canvas_.wrapped(
            won ? "Home in " + clock_text(caption_.seconds) : cause_of_loss(), style, box.size().x - 28);
        if (lines.size() > 2)
            lines = {lines[0], canvas_.fitted(lines[1] + " " + lines[2] + "…", style, box.size().x - 28)};
        draw_lines(canvas_, lines, {box.centre().x, box.low.y + (lines.size() == 1 ? 106 : 97)}, style);
        for (std::size_t i = 0; i < caption_.banner_buttons.size(); ++i) {
            canvas_.box(layout_.banner_button(i), 14, faded(glass, 0.6f * opacity));
            draw_button(canvas_, layout_.banner_button(i), caption_.banner_buttons[i], opacity);
        }
    }

    Canvas& canvas_;
    const Layout& layout_;
    const Level& level_;
    const Moment& moment_;
    const Caption& caption_;
    Vec2 size_;
    bool narrow_;
    float margin_;
    float gauge_width_;
};

}  // namespace

void draw_hud(Canvas& canvas, const Layout& layout, const Level& level, const Moment& moment,
              const Caption& caption) {
    Hud(canvas, layout, level, moment, caption).draw();
}

}  // namespace slosh
