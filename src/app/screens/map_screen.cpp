#include "app/screens/map_layout.h"
#include "app/screens/screens.h"
#include "app/unlocks.h"
#include "slosh/base/error.h"
#include "slosh/gfx/gl.h"
#include "slosh/render/scenery/place.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float header_width = 1120;

// The level selection screen. It shows a road through the chapters' places, with a stop for each level.
class MapScreen final : public Screen {
public:
    MapScreen(AppContext& context, std::string key)
        : context_(context),
          entries_(context.campaign),
          unlocked_(unlocked_levels(entries_, context.saves.progress(), true)) {
        context.thumbnails.drop_changed();
        context.translator.forget_packs();
        for (const Library::Chapter& chapter : context.library.chapters()) {
            entries_.insert(entries_.end(), chapter.levels.begin(), chapter.levels.end());
            for (const bool is_open : unlocked_levels(chapter.levels, context.saves.progress(), false))
                unlocked_.push_back(is_open);
            if (!chapter.problem.empty()) problems_.push_back(chapter.problem);
        }
        if (const LevelEntry* const next = key.empty() ? context.next_unwon() : nullptr) key = next->key;
        const auto found = std::find_if(entries_.begin(), entries_.end(),
                                        [&](const LevelEntry& entry) { return entry.key == key; });
        ui.focus(1 + (found == entries_.end() ? 0 : found - entries_.begin()));
        for (const MapLayout::Chapter& chapter : MapLayout(entries_, context.layout().size).chapters)
            places_.push_back({theme_of(entries_[chapter.first_level])});
    }

    std::string title() const override { return tr("Levels"); }

    // Only one picture is made in a frame, so that the map stays responsive.
    void update(const Actions& /*actions*/, double /*seconds*/) override {
        if (const int now = context_.renderer.context_generation();
            std::exchange(context_generation_, now) != now) {
            for (ChapterPlace& place : places_) place.landscape = nullptr;
        }
        for (ChapterPlace& place : places_) {
            if (place.wanted_size.x == 0 || (place.landscape && place.landscape->size() == place.wanted_size))
                continue;
            place.landscape = context_.renderer.render_landscape(place.theme, place.wanted_size);
            return;
        }
        const auto stale = std::find_if(visible_.begin(), visible_.end(), [&](std::size_t i) {
            return context_.thumbnails.needs_update(entries_[i].file, context_.display_options(),
                                                    thumbnail_size_);
        });
        if (stale != visible_.end())
            context_.thumbnails.generate(entries_[*stale].file, context_.renderer, context_.display_options(),
                                         thumbnail_size_);
    }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header(title(), header_width, 110)) context_.switch_to(title_screen(context_));
        const float width = std::min(header_width, menu.layout.size.x - 32);
        draw_totals(menu, (menu.layout.size.x + width) / 2);
        if (std::exchange(laid_out_width_, width) != width) ui.focus(ui.focused());  // It must stay in view.
        const MapLayout map(entries_, menu.layout.size);
        std::vector<std::string> problem_lines;
        for (const std::string& problem : problems_) {
            for (std::string& line : menu.canvas.wrap(problem, problem_style, width))
                problem_lines.push_back(std::move(line));
        }
        const float footer_height = MenuBuilder::row_height + 36;
        const Aabb list = menu.begin_list(
            width, map.height() + footer_height +
                       render::line_height_of(problem_style) * static_cast<float>(problem_lines.size()));
        scroll_ = {0, list.low.y};

        for (std::size_t i = 0; i < map.chapters.size(); ++i) draw_place(menu, map, i);
        draw_road(menu.canvas, map);
        for (const MapLayout::Chapter& chapter : map.chapters) draw_sign(menu.canvas, chapter);
        visible_.clear();
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const Aabb box = scrolled(map.box_of(i));
            const WidgetState widget = ui.widget(box);
            if (box.overlaps({Vec2(0), menu.layout.size})) {
                visible_.push_back(i);
                draw_stop(menu, map, i, widget);
            }
            if (widget.clicked && unlocked_[i]) context_.switch_to(play_screen(context_, entries_[i]));
            if (widget.clicked && !unlocked_[i])
                context_.notices.notify(
                    {entries_[i].stars_to_open > 0
                         ? tr_plural("Collect {} star in this chapter, and this level opens.",
                                     "Collect {} stars in this chapter, and this level opens.",
                                     entries_[i].stars_to_open)
                         : tr("Win an earlier level, and another opens.")});
        }
        if (menu.button(tr("Add or remove packs"),
                        render::centred({list.centre().x, list.low.y + map.height() + footer_height / 2},
                                        {std::min(width, 300.0f), render::Layout::touch_size})))
            context_.switch_to(library_screen(context_));
        render::draw_lines(menu.canvas, problem_lines, list.low + Vec2(0, map.height() + footer_height),
                           problem_style);
        menu.end_list(list);
    }

private:
    static constexpr gfx::TextStyle problem_style{14, render::palette::coral};

    struct ChapterPlace {
        level::Theme theme;
        gfx::GpuImage landscape{};
        gfx::Pixels wanted_size{0};  ///< It is zero until the chapter has been in view.
    };

    static level::Theme theme_of(const LevelEntry& entry) {
        try {
            return level::read_level(entry.file).theme;
        } catch (const Error&) {
            return level::Theme::waterworks;  // The level's own stop says that it cannot be read.
        }
    }

    Aabb scrolled(const Aabb& box) const { return {box.low + scroll_, box.high + scroll_}; }

    void draw_totals(const MenuBuilder& menu, float right) const {
        std::size_t medals = 0;
        for (const LevelEntry& entry : entries_)
            medals += record_of(entry) != nullptr ? record_of(entry)->medals.count() : 0;
        const gfx::TextStyle style{18, render::palette::amber, gfx::FontWeight::bold, 1};
        menu.canvas.text(fmt::format("★ {}", count_stars(context_.campaign, context_.saves.progress())),
                         {right, 38}, style);
        menu.canvas.text(tr_plural("{} medal", "{} medals", medals), {right, 56},
                         {13, render::palette::mist, gfx::FontWeight::bold, 1});
    }

    const saves::Progress::Record* record_of(const LevelEntry& entry) const {
        const auto found = context_.saves.progress().levels.find(entry.key);
        return found == context_.saves.progress().levels.end() ? nullptr : &found->second;
    }

    void draw_place(const MenuBuilder& menu, const MapLayout& map, std::size_t index) {
        ChapterPlace& shown = places_[index];
        const render::Place& place = render::place_of(shown.theme);
        const Aabb landscape = scrolled(map.chapters[index].landscape);
        const Aabb field = scrolled(map.chapters[index].field);
        if (landscape.low.y > menu.layout.size.y || field.high.y < 0) return;
        shown.wanted_size = glm::max(glm::round(landscape.size() * menu.layout.pixels_per_point), 8.0f);
        menu.canvas.box(landscape.expanded(1), 0, place.low_sky);
        if (shown.landscape) menu.canvas.image(shown.landscape, landscape.expanded(1), 0, gfx::Colour(1));
        menu.canvas.box(field.expanded(1), 0, place.field);
        menu.canvas.box({field.low - 1.0f, {field.high.x + 1, field.low.y + 6}}, 0,
                        gfx::faded(render::palette::night, 0.1f));

        // Props stand on a loose grid, wherever there is no road and no stop.
        const float height = 1.15f * map.radius;
        const glm::ivec2 grid = glm::max(field.size() / (1.15f * height), 1.0f);
        for (int cell = 0; cell < grid.x * grid.y; ++cell) {
            const auto seed = static_cast<float>(cell + 17 * index);
            const Vec2 jitter = 0.5f + 0.3f * Vec2(std::sin(12.9f * seed), std::sin(7.3f * seed));
            const Vec2 at =
                map.chapters[index].field.low +
                (Vec2(glm::ivec2(cell % grid.x, cell / grid.x)) + jitter) * field.size() / Vec2(grid);
            if (std::sin(3.7f * seed * seed) < -0.1f || !is_clear(map, at, 0.5f * height)) continue;
            const gfx::GpuImage image = context_.renderer.art(
                fmt::format("props/{}",
                            place.props.at(static_cast<std::size_t>(2 + 1.99f * std::sin(5.1f * seed)))),
                height * menu.layout.pixels_per_point);
            const Vec2 size = image->size();
            menu.canvas.image(image,
                              render::centred(at + scroll_, size * (height / std::max(size.x, size.y))), 0,
                              gfx::Colour(1));
        }
    }

    static bool is_clear(const MapLayout& map, Vec2 point, float radius) {
        for (std::size_t i = 0; i < map.stops.size(); ++i) {
            if (map.box_of(i).expanded(0.7f * radius).contains(point)) return false;
            const auto is_near = [&](Vec2 other) { return glm::distance(other, point) < radius + 16; };
            if (std::any_of(map.roads[i].begin(), map.roads[i].end(), is_near)) return false;
        }
        return true;
    }

    // A bonus that is not won does not hold the water up.
    bool water_reaches(std::size_t stop) const {
        while (stop > 0 && entries_[stop - 1].stars_to_open > 0) --stop;
        return stop == 0 || record_of(entries_[stop - 1]) != nullptr;
    }

    // Water runs down the middle of the road, as far as the player has won.
    void draw_road(gfx::Canvas& canvas, const MapLayout& map) const {
        const auto draw_layer = [&](float radius, gfx::Colour colour, bool is_water) {
            for (std::size_t i = 0; i < map.roads.size(); ++i) {
                const std::vector<Vec2>& road = map.roads[i];
                if (!scrolled(Segment{road.front(), road.back()}.bounds())
                         .expanded(40)
                         .overlaps({Vec2(0), canvas.size()}) ||
                    (is_water && !water_reaches(i)))
                    continue;
                for (std::size_t k = 1; k < road.size(); ++k)
                    canvas.line(road[k - 1] + scroll_, road[k] + scroll_, radius, colour);
            }
        };
        draw_layer(14, gfx::rgb(0x7A6242), false);
        draw_layer(11.5f, gfx::rgb(0xE3CC9C), false);
        draw_layer(6, gfx::rgb(0x2AA0F5), true);
    }

    void draw_sign(gfx::Canvas& canvas, const MapLayout::Chapter& chapter) const {
        const LevelEntry& first = entries_[chapter.first_level];
        const gfx::TextStyle style{17, gfx::rgb(0x3E2610), gfx::FontWeight::bold, 0.5f, 1.6f};
        const gfx::TextStyle author_style{12, style.colour, gfx::FontWeight::medium, 0.5f};
        const float max_width = std::min(canvas.size().x - 72, 520.0f);
        const std::string text = canvas.elide(
            first.chapter.empty() ? tr("YOUR LEVELS") : context_.level_words(first.file, first.chapter),
            style, max_width);
        const std::string author =
            first.author.empty() ? ""
                                 : canvas.elide(tr_format("by {}", first.author), author_style, max_width);
        const Vec2 foot = scroll_ + Vec2(chapter.landscape.centre().x, chapter.landscape.high.y);
        const Vec2 size{
            std::max(canvas.text_width(text, style), canvas.text_width(author, author_style)) + 40,
            author.empty() ? 40 : 56};
        const Aabb board = render::centred(foot - Vec2(0, 22 + size.y / 2), size);
        for (const float x : {board.low.x + 18, board.high.x - 18})
            canvas.line({x, board.low.y}, {x, foot.y + 2}, 4, gfx::rgb(0x6B4526));
        canvas.box(board.expanded(2), 9, gfx::rgb(0x5A381C));
        canvas.box(board, 7, gfx::rgb(0xE0B67C));
        canvas.text(text, {foot.x, board.low.y + 26}, style);
        canvas.text(author, {foot.x, board.low.y + 45}, author_style);
    }

    void draw_bonus_badge(gfx::Canvas& canvas, std::size_t index, Vec2 centre) const {
        const int stars = count_stars(chapter_around(entries_, index), context_.saves.progress());
        const std::string text =
            unlocked_[index] ? tr("★ Bonus") : fmt::format("★ {} / {}", stars, entries_[index].stars_to_open);
        const gfx::TextStyle style{13, render::palette::night, gfx::FontWeight::bold, 0.5f};
        canvas.box(render::centred(centre, {canvas.text_width(text, style) + 16, 22}), 11,
                   render::palette::amber);
        canvas.text(text, centre + Vec2(0, 4.5f), style);
    }

    void draw_stop(const MenuBuilder& menu, const MapLayout& map, std::size_t index,
                   const WidgetState& widget) {
        using namespace render::palette;
        gfx::Canvas& canvas = menu.canvas;
        const Vec2 centre = map.stops[index] + scroll_;
        const float radius = map.radius + (widget.highlighted ? 3.0f : 0);
        thumbnail_size_ = glm::max(glm::round(Vec2(2.4f * map.radius * menu.layout.pixels_per_point)), 8.0f);
        canvas.disc(centre + Vec2(0, 3), radius + 6, gfx::faded(night, 0.3f));
        canvas.disc(centre, radius + (widget.focused ? 7.0f : 4.0f),
                    widget.focused     ? amber
                    : unlocked_[index] ? cream
                                       : stone);
        canvas.disc(centre, radius, night);
        const ThumbnailCache::Card* const card = context_.thumbnails.find(entries_[index].file);
        if (card == nullptr) return;
        if (card->image)
            canvas.image(card->image, render::centred(centre, Vec2(2 * radius)), radius,
                         unlocked_[index] ? gfx::Colour(1) : gfx::Colour(0.4f, 0.44f, 0.52f, 1));
        if (!card->image)
            render::draw_fitted(canvas, tr("Unreadable"), centre + Vec2(0, 4),
                                {12, coral, gfx::FontWeight::bold, 0.5f}, 2 * radius - 4, 2);
        if (!unlocked_[index]) render::draw_icon(canvas, render::Icon::lock, centre, cream, 1.3f);

        const gfx::TextStyle style{13, unlocked_[index] ? cream : mist, gfx::FontWeight::bold, 0.5f};
        const saves::Progress::Record* const record = record_of(entries_[index]);
        const std::string name = context_.level_words(entries_[index].file, card->name);
        const float name_width = std::min(canvas.text_width(name, style), map.label_width());
        // A long name takes two lines, and its label grows upwards.
        const float extra_height = 0.86f * canvas.text_width(name, style) > name_width ? 8 : 0;
        const Aabb label = render::centred(centre + Vec2(0, map.radius + 6 - extra_height / 2),
                                           {name_width + 12, 22 + extra_height});
        canvas.box(label, 11, gfx::faded(night, 0.88f));
        render::draw_fitted(canvas, name, label.centre() + Vec2(0, 4.5f), style, name_width,
                            extra_height > 0 ? 2 : 1);
        if (entries_[index].stars_to_open > 0) draw_bonus_badge(canvas, index, centre - Vec2(0, radius));
        if (record == nullptr) return;

        const sim::Medals shown = record->medals | card->medals;
        const gfx::TextStyle time_style{11, mint, gfx::FontWeight::bold};
        const std::string time = render::format_clock(level::seconds_in(record->best.ticks));
        const Aabb row = render::centred(
            centre + Vec2(0, map.radius + 29),
            {19 * static_cast<float>(shown.count()) + canvas.text_width(time, time_style) + 13, 21});
        canvas.box(row, 11, gfx::faded(night, 0.88f));
        Vec2 at{row.low.x + 11, row.centre().y};
        for (std::size_t medal = 0; medal < sim::medal_names.size(); ++medal) {
            if (shown[medal])
                render::draw_medal(canvas, medal, std::exchange(at, at + Vec2(19, 0)), 8.5f,
                                   record->medals[medal]);
        }
        canvas.text(time, at + Vec2(-6, 4), time_style);
    }

    AppContext& context_;
    std::vector<LevelEntry> entries_;
    std::vector<std::string> problems_;  ///< Of the packs and folders that cannot be read.
    std::vector<bool> unlocked_;
    std::vector<ChapterPlace> places_;
    std::vector<std::size_t> visible_;  ///< The stops that were visible in the last frame.
    gfx::Pixels thumbnail_size_{0};
    int context_generation_ = 0;
    float laid_out_width_ = 0;
    Vec2 scroll_{0};  ///< Where the map's corner is in the window.
};

}  // namespace

ScreenPointer map_screen(AppContext& context, const std::string& key) {
    return std::make_unique<MapScreen>(context, key);
}

}  // namespace slosh::app
