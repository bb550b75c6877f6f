#include "app/screens/screens.h"
#include "app/unlocks.h"
#include "slosh/render/scenery/cast.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace slosh::app {
namespace {

constexpr double medal_interval = 0.3;  // In seconds.

// The dialog that shows the score and the medals after a win.
class ResultsScreen final : public Screen {
public:
    ResultsScreen(AppContext& context, PlayCallbacks callbacks, sim::Score score,
                  std::optional<saves::Progress::Record> previous)
        : context_(context),
          callbacks_(std::move(callbacks)),
          score_(score),
          previous_record_(previous),
          earned_(sim::medals_earned(callbacks_.level, score)),
          next_(context.level_after(callbacks_.entry)) {
        for (std::size_t medal = 0; medal < sim::medal_names.size(); ++medal) {
            if (sim::medals_offered(callbacks_.level)[medal]) offered_.push_back(medal);
        }
        const auto [list, index] = context.list_holding(callbacks_.entry);
        const int gained = score.stars - (previous ? previous->best.stars : 0);
        if (!list.empty() && gained > 0)
            context.screen_change.note = news_of_stars(list, index, context.saves.progress(), gained,
                                                       list.front().key == context.campaign.front().key);
    }

    std::string title() const override {
        return tr_format("{} (poured)", context_.level_words(callbacks_.entry.file, callbacks_.level.name));
    }
    bool is_dialog() const override { return true; }

    void update(const Actions& /*actions*/, double seconds) override {
        const double previous = std::exchange(seconds_, seconds_ + seconds);
        for (std::size_t i = 0; i < offered_.size(); ++i) {
            if (earned_[offered_[i]] && previous < reveal_time(i) && seconds_ >= reveal_time(i))
                context_.play_sounds(
                    {std::nullopt, {{audio::Cue::Kind::praise, 1, 0, static_cast<float>(i) / 3}}});
        }
    }

    void build_ui(const MenuBuilder& menu) override {
        const float fade = render::fade_in(seconds_);
        const bool goal_is_right =
            geometry::bounds_of(callbacks_.level.goals[0].outline).centre().x > callbacks_.level.size.x / 2;
        const Aabb slot = menu.layout.dialog({370, offered_.empty() ? 206 : 338}, goal_is_right ? -1 : 1);
        const Aabb box = render::centred(
            slot.centre() + Vec2(0, context_.settings().reduced_motion ? 0 : 24 * square(1 - fade)),
            slot.size());
        render::draw_dialog(menu.canvas, box);
        draw_heading(menu, box);
        for (std::size_t i = 0; i < offered_.size(); ++i)
            draw_medal_column(menu.canvas, i, render::row_cell(box.expanded(-14), i, offered_.size(), 4),
                              box.low.y + 108);

        const auto row = [&](float from_bottom) {
            const float top = box.high.y - 12 - from_bottom * MenuBuilder::row_height;
            return Aabb{{box.low.x + 18, top}, {box.high.x - 18, top + render::Layout::touch_size}};
        };
        bool again = menu.command == Command::restart;
        bool to_map = menu.command == Command::back;
        const std::size_t count = 1 + (next_ ? 1 : 0) + (context_.web_platform != nullptr ? 1 : 0);
        std::size_t index = 0;
        const auto next_cell = [&] { return render::row_cell(row(1), index++, count, 6); };
        if (next_ && menu.button(tr("Next level"), row(2), MenuBuilder::Emphasis::primary))
            context_.switch_to(play_screen(context_, *next_));
        again |= next_ ? menu.button(tr("Play again"), next_cell())
                       : menu.button(tr("Play again"), row(2), MenuBuilder::Emphasis::primary);
        to_map |= menu.button(callbacks_.entry.date ? tr("Calendar") : tr("Levels"), next_cell());
        if (context_.web_platform != nullptr && menu.button(tr("Share"), next_cell())) callbacks_.share();
        if (to_map) context_.switch_to(screen_listing(context_, callbacks_.entry));
        if (again) {
            callbacks_.restart();
            context_.close();
        }
    }

private:
    // Whoever waited in the first goal joins in.
    void draw_heading(const MenuBuilder& menu, const Aabb& box) const {
        constexpr float side = 84;
        const level::Character who = render::character_of(callbacks_.level.goals[0], callbacks_.level);
        const bool is_seen = who != level::Character::nobody;
        const float bob =
            context_.settings().reduced_motion
                ? 0
                : static_cast<float>(10 * std::exp(-2 * seconds_) * std::abs(std::sin(7 * seconds_)));
        if (is_seen)
            menu.canvas.image(
                context_.renderer.art(render::character_picture(who, "happy"),
                                      side * menu.layout.pixels_per_point),
                render::centred({box.centre().x - 92, std::max(box.low.y + 26, side / 2) - bob}, Vec2(side)),
                0, gfx::Colour(1));
        render::draw_fitted(
            menu.canvas, tr("Poured!"), {box.centre().x + (is_seen ? 42.0f : 0), box.low.y + 56},
            {40, render::palette::mint, gfx::FontWeight::bold, 0.5f}, is_seen ? 180 : box.size().x - 28);
    }

    static double reveal_time(std::size_t slot) { return medal_interval * static_cast<double>(slot + 1); }

    // Returns the player's result, the medal's requirement, and whether the result is a new best.
    std::tuple<std::string, std::string, bool> describe_medal(std::size_t medal) const {
        const level::Level& level = callbacks_.level;
        const sim::Score best = previous_record_ ? previous_record_->best : score_;
        if (medal == sim::medal::saved) {
            const auto percent = [](double fraction) { return std::floor(100 * fraction + 1e-6); };
            return {tr_format("{}% saved", percent(score_.saved)),
                    tr_format("medal at {}", fmt::format("{:.4g}%", 100 * level.medal_targets.saved)),
                    percent(score_.saved) > percent(best.saved)};
        }
        if (medal == sim::medal::time)
            return {render::format_clock(level::seconds_in(score_.ticks)),
                    tr_format("medal at {}",
                              render::format_clock(level::seconds_in(level.medal_targets.ticks.value_or(0)))),
                    score_.ticks < best.ticks};
        return {tr_format("{} of {}", score_.stars, level.stars.size()), tr("medal for all"),
                score_.stars > best.stars};
    }

    void draw_medal_column(gfx::Canvas& canvas, std::size_t slot, const Aabb& column, float y) const {
        const float x = column.centre().x;
        const float width = column.size().x;
        const std::size_t medal = offered_[slot];
        const auto since = static_cast<float>(seconds_ - reveal_time(slot));
        const bool revealed = earned_[medal] && since >= 0;
        const float pulse = revealed && !context_.settings().reduced_motion ? std::exp(-7 * since) : 0;
        if (pulse > 0.01f)
            canvas.ring({x, y}, 30 + 26 * (1 - pulse), 3, gfx::faded(render::palette::amber, pulse));
        render::draw_medal(canvas, medal, {x, y}, std::round(28 * (1 + 0.3f * pulse)), revealed);
        const auto [result, requirement, is_best] = describe_medal(medal);
        render::draw_fitted(canvas, result, {x, y + 54},
                            {16, render::palette::cream, gfx::FontWeight::bold, 0.5f}, width);
        render::draw_fitted(canvas, requirement, {x, y + 73},
                            {12, render::palette::mist, gfx::FontWeight::medium, 0.5f}, width);
        const bool had_it = previous_record_ && previous_record_->medals[medal] && !earned_[medal];
        render::draw_fitted(canvas,
                            is_best  ? tr("new best")
                            : had_it ? tr("won before")
                                     : "",
                            {x, y + 91}, {12, render::palette::amber, gfx::FontWeight::bold, 0.5f}, width);
    }

    AppContext& context_;
    PlayCallbacks callbacks_;
    sim::Score score_;
    std::optional<saves::Progress::Record> previous_record_;
    sim::Medals earned_;
    std::vector<std::size_t> offered_;
    std::optional<LevelEntry> next_;
    double seconds_ = 0;
};

}  // namespace

ScreenPointer results_screen(AppContext& context, PlayCallbacks callbacks, sim::Score score,
                             std::optional<saves::Progress::Record> previous) {
    return std::make_unique<ResultsScreen>(context, std::move(callbacks), score, previous);
}

}  // namespace slosh::app
