#include "screens.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh {
namespace {

constexpr double medal_interval = 0.3;  // In seconds.

// The dialog that shows the score and the medals after a win.
class ResultsScreen final : public Screen {
public:
    ResultsScreen(Studio& studio, Sitting sitting, Score score, std::optional<Progress::Record> before)
        : studio_(studio),
          sitting_(std::move(sitting)),
          score_(score),
          before_(before),
          earned_(medals_earned(sitting_.level, score)) {
        for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
            if (medals_offered(sitting_.level)[medal]) offered_.push_back(medal);
        }
        const auto here = std::find_if(studio.campaign.begin(), studio.campaign.end(),
                                       [&](const Stop& stop) { return stop.key == sitting_.stop.key; });
        if (here != studio.campaign.end() && here + 1 != studio.campaign.end()) next_ = &*(here + 1);
    }

    std::string title() const override { return sitting_.level.name + " (poured)"; }
    bool is_dialog() const override { return true; }

    void update(const Actions& /*actions*/, double seconds) override {
        const double before = std::exchange(seconds_, seconds_ + seconds);
        for (std::size_t i = 0; i < offered_.size(); ++i) {
            if (earned_[offered_[i]] && before < due_at(i) && seconds_ >= due_at(i))
                studio_.sound({std::nullopt, {{Cue::Kind::praise, 1, 0, static_cast<float>(i) / 3}}});
        }
    }

    void offer(const Page& page) override {
        const float entry = fade_in(seconds_);
        const bool goal_is_right =
            bounds_of(sitting_.level.goals[0].outline).centre().x > sitting_.level.size.x / 2;
        const Box place = page.layout.dialog({370, offered_.empty() ? 206 : 338}, goal_is_right ? -1 : 1);
        const Box box =
            centred(place.centre() + Vec2(0, studio_.settings().reduced_motion ? 0 : 24 * square(1 - entry)),
                    place.size());
        page.dim(0.5f * entry);
        draw_panel(page.canvas, box, palette::mint);
        page.canvas.text("Poured!", {box.centre().x, box.low.y + 56},
                         {40, palette::mint, Weight::bold, 0.5f});
        for (std::size_t i = 0; i < offered_.size(); ++i)
            show_medal(page.canvas, i, cell_of(box.grown(-14), i, offered_.size(), 0).centre().x,
                       box.low.y + 108);

        const auto row = [&](float from_foot) {
            const float top = box.high.y - 12 - from_foot * Page::row;
            return Box{{box.low.x + 18, top}, {box.high.x - 18, top + Layout::touch_size}};
        };
        bool again = page.command == Command::restart;
        bool to_map = page.command == Command::back;
        const std::size_t count = 1 + (next_ != nullptr ? 1 : 0) + (studio_.host != nullptr ? 1 : 0);
        std::size_t index = 0;
        const auto next_cell = [&] { return cell_of(row(1), index++, count, 6); };
        if (next_ != nullptr && page.button("Next level", row(2), Page::Rank::first))
            studio_.switch_to(play_screen(studio_, *next_));
        again |= next_ != nullptr ? page.button("Play again", next_cell())
                                  : page.button("Play again", row(2), Page::Rank::first);
        to_map |= page.button("Levels", next_cell());
        if (studio_.host != nullptr && page.button("Share", next_cell())) sitting_.share();
        if (to_map) studio_.switch_to(map_screen(studio_, sitting_.stop.key));
        if (again) {
            sitting_.restart();
            studio_.close();
        }
    }

private:
    static double due_at(std::size_t place) { return medal_interval * static_cast<double>(place + 1); }

    // Returns the player's result, the medal's requirement, and whether the result is a new best.
    std::tuple<std::string, std::string, bool> account_of(std::size_t medal) const {
        const Level& level = sitting_.level;
        const Score best = before_ ? before_->best : score_;
        if (medal == medal::saved) {
            const auto percent = [](double share) { return std::floor(100 * share + 1e-6); };
            return {fmt::format("{}% saved", percent(score_.saved)),
                    fmt::format("medal at {:.4g}%", 100 * level.par.saved),
                    percent(score_.saved) > percent(best.saved)};
        }
        if (medal == medal::time)
            return {clock_text(seconds_in(score_.ticks)),
                    "medal at " + clock_text(seconds_in(level.par.ticks.value_or(0))),
                    score_.ticks < best.ticks};
        return {fmt::format("{} of {}", score_.stars, level.stars.size()), "medal for all",
                score_.stars > best.stars};
    }

    void show_medal(Canvas& canvas, std::size_t place, float x, float y) const {
        const std::size_t medal = offered_[place];
        const auto since = static_cast<float>(seconds_ - due_at(place));
        const bool shines = earned_[medal] && since >= 0;
        const float swell = shines && !studio_.settings().reduced_motion ? std::exp(-7 * since) : 0;
        if (swell > 0.01f) canvas.ring({x, y}, 30 + 26 * (1 - swell), 3, faded(palette::amber, swell));
        draw_medal(canvas, medal, {x, y}, std::round(28 * (1 + 0.3f * swell)), shines);
        const auto [done, asked, is_best] = account_of(medal);
        canvas.text(done, {x, y + 54}, {16, palette::cream, Weight::bold, 0.5f});
        canvas.text(asked, {x, y + 73}, {12, palette::mist, Weight::medium, 0.5f});
        const bool had_it = before_ && before_->medals[medal] && !earned_[medal];
        canvas.text(is_best  ? "new best"
                    : had_it ? "won before"
                             : "",
                    {x, y + 91}, {12, palette::amber, Weight::bold, 0.5f});
    }

    Studio& studio_;
    Sitting sitting_;
    Score score_;
    std::optional<Progress::Record> before_;
    Medals earned_;
    std::vector<std::size_t> offered_;
    const Stop* next_ = nullptr;
    double seconds_ = 0;
};

}  // namespace

ScreenPointer results_screen(Studio& studio, Sitting sitting, Score score,
                             std::optional<Progress::Record> before) {
    return std::make_unique<ResultsScreen>(studio, std::move(sitting), score, before);
}

}  // namespace slosh
