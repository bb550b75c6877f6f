#include "hud.h"

#include "debug_panels.h"
#include "transport.h"
#include "widgets.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

using namespace palette;

constexpr float gauge_width = 380;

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
          margin_(narrow_ ? 20 : 34) {}

    void draw() {
        title();
        clock();
        if (moment_.tally.needed > 0) gauge();
        stars();
        if (caption_.dress == Dress::viewer) {
            draw_transport(canvas_, layout_, caption_, moment_.tilt, level_.view);
        } else {
            controls();
        }
        const float below_gauge = narrow_ ? 150 : 92;
        if (moment_.lens != Lens::game) draw_legend(canvas_, {size_.x - 14, below_gauge}, moment_);
        if (caption_.profile) draw_profile(canvas_, {14, below_gauge}, *caption_.profile, moment_.census);
    }

private:
    void controls() {
        keys();
        spirit_level();
        if (caption_.outcome == Outcome::playing) {
            hint();
        } else {
            banner();
        }
    }

    void title() {
        const float room = narrow_ ? size_.x - 2 * margin_ - 110 : (size_.x - gauge_width) / 2 - margin_ - 16;
        const TextStyle small{12, mist, Weight::bold, 0, 1.6f};
        const TextStyle large{26, cream, Weight::bold};
        canvas_.text(canvas_.fitted(caption_.chapter, small, room), {margin_, 38}, small);
        canvas_.text(canvas_.fitted(level_.name, large, room), {margin_, caption_.chapter.empty() ? 50 : 68},
                     large);
    }

    // Every digit gets the same room, so that the clock does not jiggle.
    void clock() {
        const int tenths = static_cast<int>(caption_.seconds * 10 + 1e-6);
        const std::string time = fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
        float x = size_.x - margin_;
        for (const char character : std::string(time.rbegin(), time.rend())) {
            const float room = character == ':' || character == '.' ? 8 : 17;
            canvas_.text({&character, 1}, {x - room / 2, 50}, {26, cream, Weight::bold, 0.5f});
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
            home += all_met ? goal.held : std::min(goal.held, goal.needed);  // too much in one fills no other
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
        const float width = narrow_ ? size_.x - 2 * margin_ : gauge_width;
        const Vec2 corner{(size_.x - width) / 2, narrow_ ? 92 : 33};
        const auto bar = [&](int particles, Colour colour) {
            canvas_.box({corner, corner + Vec2(width * share(particles), 14)}, 7, colour);
        };
        draw_plate(canvas_, {corner - Vec2(12, 14), corner + Vec2(width + 12, 47)});
        bar(std::max(tally.start, 1), glass);
        bar(tally.left, tally.hopeless                 ? coral
                        : first->liquid == kind::water ? water
                                                       : rgb(level_.liquids[first->liquid].colour));
        bar(std::min(home, tally.left), mint);
        const float mark = corner.x + width * share(tally.needed);
        canvas_.box(centred({mark, corner.y + 7}, {3, 26}), 1.5f, cream);

        const auto percent = [&](int particles) { return static_cast<int>(100 * share(particles) + 0.01f); };
        const float baseline = corner.y + 37;
        const bool spoilt = std::any_of(tally.goals.begin(), tally.goals.end(),
                                        [](const Tally::Goal& goal) { return !goal.pure; });
        const std::string need = spoilt ? "not pure"
                                 : tally.goals.size() == 1
                                     ? fmt::format("need {}%", percent(tally.needed))
                                     : fmt::format("{} of {} full", full, tally.goals.size());
        const std::string_view pure = first->purity > 0 && !spoilt ? ", pure" : "";
        canvas_.text(fmt::format("{}% home", percent(std::min(home, tally.left))), {corner.x, baseline},
                     {13, mint});
        canvas_.text(fmt::format("{}{}", need, pure),
                     {std::clamp(mark, corner.x + 120, corner.x + width - 110), baseline},
                     {13, cream, Weight::medium, 0.5f});
        canvas_.text(fmt::format("{}% left", percent(tally.left)), {corner.x + width, baseline},
                     {13, mist, Weight::medium, 1});
    }

    void stars() {
        constexpr std::size_t most_shown = 5;
        const std::vector<Fate>& stars = moment_.wear.stars;
        const auto taken = static_cast<std::size_t>(
            std::count_if(stars.begin(), stars.end(), [](Fate star) { return star.is_gone(); }));
        const Vec2 end{size_.x - margin_, 74};
        if (stars.size() > most_shown)
            return canvas_.text(fmt::format("★ {} of {}", taken, stars.size()), end,
                                {15, amber, Weight::bold, 1});
        for (std::size_t i = 0; i < stars.size(); ++i) {
            const bool lit = stars.size() - i <= taken;
            canvas_.text("★", end - Vec2(20 * static_cast<float>(i), 0),
                         {17, lit ? amber : faded(mist, 0.4f), Weight::bold, 1});
        }
    }

    std::string cause_of_loss() const {
        if (!moment_.tally.hopeless) return "";
        const Goal& goal = level_.goals[*moment_.tally.hopeless];
        return goal.body ? fmt::format("The {} is gone", level_.bodies[*goal.body].id)
                         : fmt::format("Too little {} is left", level_.liquids[goal.liquid].id);
    }

    void keys() {
        draw_plate(canvas_, {{margin_ - 10, size_.y - 92},
                             {margin_ + (level_.view == View::top ? 154.0f : 96.0f), size_.y - 17}});
        Vec2 at{margin_, size_.y - 66};
        for (const std::string_view arrow : {"←", "→", "↑", "↓"}) {
            if (level_.view == View::top || arrow == "←" || arrow == "→") at.x = draw_key(canvas_, arrow, at);
        }
        canvas_.text("Tilt", at + Vec2(5, 0), {14, mist});
        at = {margin_, size_.y - 34};
        canvas_.text("Restart", {draw_key(canvas_, "R", at) + 5, at.y}, {14, mist});
    }

    void spirit_level() {
        const Tilt wrapped = moment_.tilt - 360.0 * glm::round(moment_.tilt / 360.0);
        const Vec2 lean = Vec2(wrapped / std::max(level_.max_tilt, 1.0)) * Vec2(1, -1);
        const Vec2 size = level_.view == View::side ? Vec2(132, 24) : Vec2(64, 64);
        const Vec2 centre = size_ - Vec2(margin_, 26) - size / 2.0f;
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

    void hint() {
        if (level_.hint.empty() || caption_.hint_opacity <= 0) return;
        const TextStyle style{15, faded(cream, caption_.hint_opacity), Weight::medium, 0.5f};
        const std::vector<std::string> lines =
            canvas_.wrapped(level_.hint, style, narrow_ ? size_.x - 4 * margin_ : size_.x - 480);
        float width = 0;
        for (const std::string& line : lines) width = std::max(width, canvas_.width_of(line, style));
        const float bottom = size_.y - (narrow_ ? 104 : 12);
        float y = bottom - 21 * static_cast<float>(lines.size()) + 9;
        draw_plate(canvas_, {{(size_.x - width) / 2 - 16, y - 21}, {(size_.x + width) / 2 + 16, bottom}},
                   caption_.hint_opacity);
        for (const std::string& line : lines)
            canvas_.text(line, {size_.x / 2, std::exchange(y, y + 21)}, style);
    }

    void banner() {
        const bool won = caption_.outcome == Outcome::won;
        const float opacity = caption_.banner_opacity;
        const Vec2 centre{size_.x / 2, size_.y * 0.42f + 14 * square(1 - opacity)};
        const Colour accent = won ? mint : coral;
        canvas_.box(centred(centre, {383, 187}), 23, faded(accent, 0.6f * opacity));
        canvas_.box(centred(centre, {380, 184}), 21.5f, faded(night, 0.95f * opacity));
        canvas_.text(won ? "Poured!" : "Spilled", centre - Vec2(0, 26),
                     {42, faded(accent, opacity), Weight::bold, 0.5f});
        const std::string reason =
            won ? fmt::format("Home in {:.1f} seconds", std::floor(caption_.seconds * 10 + 1e-6) / 10)
                : canvas_.fitted(cause_of_loss(), {16, cream}, 340);
        canvas_.text(reason, centre + Vec2(0, 8), {16, faded(cream, opacity), Weight::medium, 0.5f});

        const bool next = won && caption_.has_next;
        const Vec2 at = centre + Vec2(next ? -66 : -52, 56);
        const float x = draw_key(canvas_, next ? "Space" : "R", at, opacity);
        canvas_.text(next  ? "Next level"
                     : won ? "Play again"
                           : "Try again",
                     {x + 5, at.y}, {14, faded(mist, opacity)});
    }

    Canvas& canvas_;
    const Layout& layout_;
    const Level& level_;
    const Moment& moment_;
    const Caption& caption_;
    Vec2 size_;
    bool narrow_;
    float margin_;
};

}  // namespace

void draw_hud(Canvas& canvas, const Layout& layout, const Level& level, const Moment& moment,
              const Caption& caption) {
    Hud(canvas, layout, level, moment, caption).draw();
}

}  // namespace slosh
