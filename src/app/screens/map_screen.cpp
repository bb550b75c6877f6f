#include "app/screens/screens.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh::app {
namespace {

constexpr float map_width = 1120;
constexpr float card_gap = 14;
constexpr float card_footer_height = 56;
constexpr float chapter_height = 50;

// The level selection screen. It shows a card for each level, grouped by chapter.
class MapScreen final : public Screen {
public:
    MapScreen(AppContext& context, std::string key)
        : context_(context), entries_(context.campaign), unlocked_(context.unlocked_levels()) {
        context.thumbnails.drop_changed();
        for (LevelEntry& user_level : user_levels_in(context.user_levels_folder()))
            entries_.push_back(std::move(user_level));
        unlocked_.resize(entries_.size(), true);
        if (const LevelEntry* const next = key.empty() ? context.next_unwon() : nullptr) key = next->key;
        const auto found = std::find_if(entries_.begin(), entries_.end(),
                                        [&](const LevelEntry& entry) { return entry.key == key; });
        ui.focus(1 + (found == entries_.end() ? 0 : found - entries_.begin()));
    }

    std::string title() const override { return "Levels"; }

    // Only one thumbnail is generated per frame, so that the map stays responsive.
    void update(const Actions& /*actions*/, double /*seconds*/) override {
        const auto stale = std::find_if(visible_.begin(), visible_.end(), [&](std::size_t i) {
            return context_.thumbnails.needs_update(entries_[i].file, context_.display_options(),
                                                    thumbnail_size_);
        });
        if (stale != visible_.end())
            context_.thumbnails.generate(entries_[*stale].file, context_.renderer, context_.display_options(),
                                         thumbnail_size_);
    }

    void build_ui(const MenuBuilder& menu) override {
        if (menu.header("Levels", map_width)) context_.switch_to(title_screen(context_));
        const float width = std::min(map_width, menu.layout.size.x - 32);
        draw_totals(menu, (menu.layout.size.x + width) / 2);
        const std::vector<Aabb> cards = lay_out(width, menu.layout.size.y < 440 ? 170 : 230);
        const bool has_user_levels = entries_.back().chapter.empty();
        const std::vector<std::string> help =
            menu.canvas.wrap(context_.web_platform != nullptr
                                 ? "Open a level's file from the title screen, or follow a link to one."
                                 : fmt::format("Level files that you put in {} are listed here.",
                                               context_.user_levels_folder().string()),
                             help_style, width);
        const float footer_y = cards.back().high.y + (has_user_levels ? 30 : chapter_height + 24);
        const Aabb list = menu.begin_list(
            width, footer_y + render::line_height_of(help_style) * static_cast<float>(help.size()) + 10);

        visible_.clear();
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const Aabb box{list.low + cards[i].low, list.low + cards[i].high};
            if (i == 0 || entries_[i].chapter != entries_[i - 1].chapter)
                menu.heading(entries_[i].chapter.empty() ? user_levels_heading : entries_[i].chapter,
                             box.low - Vec2(0, 14));
            const WidgetState widget = ui.widget(box);
            if (box.overlaps({Vec2(0), menu.layout.size})) {
                visible_.push_back(i);
                draw_card(menu, i, box, widget);
            }
            if (widget.clicked && unlocked_[i]) context_.switch_to(play_screen(context_, entries_[i]));
            if (widget.clicked && !unlocked_[i])
                context_.notices.notify({"Win an earlier level, and another opens."});
        }
        if (!has_user_levels) menu.heading(user_levels_heading, list.low + Vec2(0, footer_y - 26));
        render::draw_lines(menu.canvas, help, list.low + Vec2(0, footer_y), help_style);
        menu.end_list(list);
    }

private:
    static constexpr const char* user_levels_heading = "YOUR LEVELS";
    static constexpr gfx::TextStyle help_style{14, render::palette::mist};

    // Returns the box of each card, relative to the top left of the list.
    std::vector<Aabb> lay_out(float width, float card_width) const {
        const auto columns =
            static_cast<std::size_t>(std::max(2.0f, (width + card_gap) / (card_width - card_gap)));
        const float height = 0.75f * render::row_cell({Vec2(0), {width, 0}}, 0, columns, card_gap).size().x +
                             card_footer_height;
        std::vector<Aabb> cards;
        float top = -height - card_gap;
        for (std::size_t i = 0, column = 0; i < entries_.size(); ++i, ++column) {
            const bool begins_chapter = i == 0 || entries_[i].chapter != entries_[i - 1].chapter;
            if (begins_chapter || column == columns) {
                top += height + (begins_chapter ? chapter_height : card_gap);
                column = 0;
            }
            cards.push_back(render::row_cell({{0, top}, {width, top + height}}, column, columns, card_gap));
        }
        return cards;
    }

    void draw_totals(const MenuBuilder& menu, float right) const {
        std::size_t medals = 0;
        for (const LevelEntry& entry : entries_)
            medals += record_of(entry) != nullptr ? record_of(entry)->medals.count() : 0;
        const gfx::TextStyle style{18, render::palette::amber, gfx::FontWeight::bold, 1};
        menu.canvas.text(fmt::format("{} medal{}", medals, medals == 1 ? "" : "s"), {right, 46}, style);
    }

    const saves::Progress::Record* record_of(const LevelEntry& entry) const {
        const auto found = context_.saves.progress().levels.find(entry.key);
        return found == context_.saves.progress().levels.end() ? nullptr : &found->second;
    }

    void draw_card(const MenuBuilder& menu, std::size_t index, const Aabb& box, const WidgetState& widget) {
        using namespace render::palette;
        gfx::Canvas& canvas = menu.canvas;
        const ThumbnailCache::Card* const card = context_.thumbnails.find(entries_[index].file);
        const Aabb picture{box.low + 5.0f, box.high - Vec2(5, card_footer_height)};
        thumbnail_size_ = glm::max(glm::round(picture.size() * menu.layout.pixels_per_point), 8.0f);
        menu.draw_background(box, widget);
        if (card == nullptr) return;
        if (card->image)
            canvas.image(card->image, picture, 10,
                         unlocked_[index] ? gfx::Colour(1) : gfx::Colour(0.3f, 0.36f, 0.45f, 1));
        if (!card->image)
            canvas.text("Cannot be read", picture.centre(), {14, coral, gfx::FontWeight::bold, 0.5f});
        if (!unlocked_[index]) render::draw_icon(canvas, render::Icon::lock, picture.centre(), mist, 1.5f);

        const gfx::TextStyle style{15, unlocked_[index] ? cream : mist, gfx::FontWeight::bold};
        canvas.text(canvas.elide(card->name, style, box.size().x - 22), {box.low.x + 11, picture.high.y + 21},
                    style);
        const saves::Progress::Record* const record = record_of(entries_[index]);
        Vec2 at{box.low.x + 21, box.high.y - 17};
        for (std::size_t medal = 0; medal < sim::medal_names.size(); ++medal) {
            const bool earned = record != nullptr && record->medals[medal];
            if (earned || card->medals[medal])
                render::draw_medal(canvas, medal, std::exchange(at, at + Vec2(24, 0)), 10.5f, earned);
        }
        if (record != nullptr)
            canvas.text("✓ " + render::format_clock(level::seconds_in(record->best.ticks)),
                        {box.high.x - 10, at.y + 4.5f}, {12, mint, gfx::FontWeight::bold, 1});
    }

    AppContext& context_;
    std::vector<LevelEntry> entries_;
    std::vector<bool> unlocked_;
    std::vector<std::size_t> visible_;  ///< The cards that were visible in the last frame.
    gfx::Pixels thumbnail_size_{0};
};

}  // namespace

ScreenPointer map_screen(AppContext& context, const std::string& key) {
    return std::make_unique<MapScreen>(context, key);
}

}  // namespace slosh::app
