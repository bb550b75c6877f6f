#include "app/screens/screens.h"
#include "slosh/app/daily_level.h"

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float calendar_width = 460;
constexpr std::size_t days_per_week = 7;
constexpr std::array month_names{for_tr("January"), for_tr("February"), for_tr("March"),
                                 for_tr("April"),   for_tr("May"),      for_tr("June"),
                                 for_tr("July"),    for_tr("August"),   for_tr("September"),
                                 for_tr("October"), for_tr("November"), for_tr("December")};
constexpr std::array weekday_names{for_tr("Mon"), for_tr("Tue"), for_tr("Wed"), for_tr("Thu"),
                                   for_tr("Fri"), for_tr("Sat"), for_tr("Sun")};

// Shows a month of daily labyrinths, and which of them are won. Any day up to today can be played.
class CalendarScreen final : public Screen {
public:
    CalendarScreen(AppContext& context, daily::Date shown) : context_(context), month_(month_of(shown)) {
        ui.focus(1);
    }

    std::string title() const override { return tr("Daily labyrinth"); }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(title(), calendar_width)) context_.switch_to(title_screen(context_));
        today_ = today();
        const daily::Date first = month_ / 1;
        const daily::Date last = month_ / std::chrono::last;
        const int first_place = daily::weekday_of(first);
        const float day_height = std::clamp((menu.layout.size.y - 250) / 6, 48.0f, 62.0f);
        constexpr float grid_top = 176;
        const Aabb list = menu.begin_list(calendar_width, grid_top + 6 * day_height);
        const auto row = [&](float top, float height) {
            return Aabb{{list.low.x, list.low.y + top}, {list.high.x, list.low.y + top + height}};
        };

        if (menu.button(tr("Play today's"), row(6, 52), MenuBuilder::Emphasis::primary)) play(today_);
        draw_streak(menu.canvas, row(62, 32));
        const int month_step = build_month_row(menu, row(98, render::Layout::touch_size));
        for (std::size_t i = 0; i < days_per_week; ++i) {
            const Aabb box = render::row_cell(row(150, 18), i, days_per_week, 3);
            render::draw_fitted(menu.canvas, tr(weekday_names.at(i)), {box.centre().x, box.high.y},
                                {12, render::palette::mist, gfx::FontWeight::bold, 0.5f}, box.size().x);
        }
        for (daily::Date date = first; date <= last; date += std::chrono::days(1)) {
            const auto place = static_cast<std::size_t>(first_place + (date - first).count());
            const std::size_t week = place / days_per_week;
            build_day(menu, date,
                      render::row_cell(row(grid_top + static_cast<float>(week) * day_height, day_height - 3),
                                       place % days_per_week, days_per_week, 3));
        }
        menu.end_list(list);
        month_ = std::min(month_ + std::chrono::months(month_step), std::max(month_, month_of(today_)));
    }

private:
    static std::chrono::year_month month_of(std::chrono::year_month_day date) {
        return date.year() / date.month();
    }

    void play(daily::Date date) {
        context_.switch_to(play_screen(context_, install_daily(context_.home, date)));
    }

    void draw_streak(gfx::Canvas& canvas, const Aabb& box) const {
        const int streak = daily_streak(context_.saves.progress(), today_);
        render::draw_fitted(
            canvas,
            streak > 0 ? tr_plural("{} day won in a row", "{} days won in a row", streak)
                       : tr("It gets harder through the week."),
            box.centre() + Vec2(0, 5),
            {14, streak > 0 ? render::palette::amber : render::palette::mist, gfx::FontWeight::medium, 0.5f},
            box.size().x);
    }

    // Returns by how many months the player turned the calendar.
    int build_month_row(const MenuBuilder& menu, const Aabb& box) const {
        const Vec2 side(box.size().y);
        // Translators: a month and a year.
        render::draw_fitted(
            menu.canvas,
            tr_format("{0} {1}", tr(month_names.at(static_cast<unsigned>(month_.month()) - 1)),
                      static_cast<int>(month_.year())),
            box.centre() + Vec2(0, 6), {18, render::palette::cream, gfx::FontWeight::bold, 0.5f},
            box.size().x - 2 * side.x - 12);
        const bool back = menu.icon_button(render::Icon::back, {box.low, box.low + side});
        const bool forward = menu.icon_button(render::Icon::next, {box.high - side, box.high});
        return (forward ? 1 : 0) - (back ? 1 : 0);
    }

    void build_day(const MenuBuilder& menu, daily::Date date, const Aabb& box) {
        using namespace render::palette;
        const auto record = context_.saves.progress().levels.find(daily_key(date));
        const bool is_won = record != context_.saves.progress().levels.end();
        const bool is_open = date <= today_ || is_won;
        if (is_open) {
            const WidgetState widget = ui.widget(box);
            menu.draw_background(box, widget, is_won ? mint : glass);
            if (widget.clicked) play(date);
        }
        if (date == today_) menu.canvas.outline(box, 14, 2, amber);
        const gfx::Colour ink = is_won ? night : gfx::faded(cream, is_open ? 1 : 0.3f);
        menu.canvas.text(std::to_string(static_cast<unsigned>(std::chrono::year_month_day(date).day())),
                         box.centre() + Vec2(0, is_won ? 0 : 5.5f), {16, ink, gfx::FontWeight::bold, 0.5f});
        if (!is_won) return;
        const int stars = std::min(record->second.best.stars, 3);
        if (stars == 0)
            render::draw_icon(menu.canvas, render::Icon::check_mark, box.centre() + Vec2(0, 12), ink, 0.55f);
        for (int i = 0; i < stars; ++i)
            render::draw_icon(menu.canvas, render::Icon::star,
                              box.centre() + Vec2(10 * i - 5 * (stars - 1), 12), ink, 0.45f);
    }

    AppContext& context_;
    std::chrono::year_month month_;
    daily::Date today_;
};

}  // namespace

ScreenPointer calendar_screen(AppContext& context, daily::Date shown) {
    return std::make_unique<CalendarScreen>(context, shown);
}

}  // namespace slosh::app
