#include "screens.h"

#include <fmt/format.h>

#include <algorithm>

namespace slosh {
namespace {

constexpr float map_width = 1120;
constexpr float card_gap = 14;
constexpr float card_foot = 56;
constexpr float chapter_height = 50;

// The level selection screen. It shows a card for each level, grouped by chapter.
class MapScreen final : public Screen {
public:
    MapScreen(Studio& studio, std::string key)
        : studio_(studio), stops_(studio.campaign), open_(studio.open_stops()) {
        studio.gallery.refresh();
        for (Stop& own : own_levels_in(studio.own_levels())) stops_.push_back(std::move(own));
        open_.resize(stops_.size(), true);
        if (key.empty() && studio.next_unwon() != nullptr) key = studio.next_unwon()->key;
        const auto found =
            std::find_if(stops_.begin(), stops_.end(), [&](const Stop& stop) { return stop.key == key; });
        ui.focus(1 + (found == stops_.end() ? 0 : found - stops_.begin()));
    }

    std::string title() const override { return "Levels"; }

    // Only one thumbnail is generated per frame, so that the map stays responsive.
    void update(const Actions& /*actions*/, double /*seconds*/) override {
        const auto lacking = std::find_if(seen_.begin(), seen_.end(), [&](std::size_t i) {
            return studio_.gallery.lacks(stops_[i].file, studio_.manner(), picture_size_);
        });
        if (lacking != seen_.end())
            studio_.gallery.make(stops_[*lacking].file, studio_.renderer, studio_.manner(), picture_size_);
    }

    void offer(const Page& page) override {
        if (page.header("Levels", map_width)) studio_.switch_to(title_screen(studio_));
        const float width = std::min(map_width, page.layout.size.x - 32);
        show_totals(page, (page.layout.size.x + width) / 2);
        const std::vector<Box> cards = lay_out(width, page.layout.size.y < 440 ? 170 : 230);
        const bool has_own = stops_.back().chapter.empty();
        const std::vector<std::string> help = page.canvas.wrapped(
            studio_.host != nullptr ? "Open a level's file from the title screen, or follow a link to one."
                                    : fmt::format("Level files that you put in {} are listed here.",
                                                  studio_.own_levels().string()),
            help_style, width);
        const float foot = cards.back().high.y + (has_own ? 30 : chapter_height + 24);
        const Box list =
            page.begin_list(width, foot + line_height_of(help_style) * static_cast<float>(help.size()) + 10);

        seen_.clear();
        for (std::size_t i = 0; i < stops_.size(); ++i) {
            const Box box{list.low + cards[i].low, list.low + cards[i].high};
            if (i == 0 || stops_[i].chapter != stops_[i - 1].chapter)
                page.heading(stops_[i].chapter.empty() ? own_heading : stops_[i].chapter,
                             box.low - Vec2(0, 14));
            const Spot spot = ui.spot(box);
            if (box.overlaps({Vec2(0), page.layout.size})) {
                seen_.push_back(i);
                show_card(page, i, box, spot);
            }
            if (spot.clicked && open_[i]) studio_.switch_to(play_screen(studio_, stops_[i]));
            if (spot.clicked && !open_[i]) studio_.notices.tell({"Win an earlier level, and another opens."});
        }
        if (!has_own) page.heading(own_heading, list.low + Vec2(0, foot - 26));
        draw_lines(page.canvas, help, list.low + Vec2(0, foot), help_style);
        page.end_list(list);
    }

private:
    static constexpr const char* own_heading = "YOUR LEVELS";
    static constexpr TextStyle help_style{14, palette::mist};

    // Returns the box of each card, relative to the top left of the list.
    std::vector<Box> lay_out(float width, float card_width) const {
        const auto columns =
            static_cast<std::size_t>(std::max(2.0f, (width + card_gap) / (card_width - card_gap)));
        const float height =
            0.75f * cell_of({Vec2(0), {width, 0}}, 0, columns, card_gap).size().x + card_foot;
        std::vector<Box> cards;
        float top = -height - card_gap;
        for (std::size_t i = 0, column = 0; i < stops_.size(); ++i, ++column) {
            const bool begins_chapter = i == 0 || stops_[i].chapter != stops_[i - 1].chapter;
            if (begins_chapter || column == columns) {
                top += height + (begins_chapter ? chapter_height : card_gap);
                column = 0;
            }
            cards.push_back(cell_of({{0, top}, {width, top + height}}, column, columns, card_gap));
        }
        return cards;
    }

    void show_totals(const Page& page, float right) const {
        std::size_t medals = 0;
        for (const Stop& stop : stops_)
            medals += record_of(stop) != nullptr ? record_of(stop)->medals.count() : 0;
        const TextStyle style{18, palette::amber, Weight::bold, 1};
        page.canvas.text(fmt::format("{} medal{}", medals, medals == 1 ? "" : "s"), {right, 46}, style);
    }

    const Progress::Record* record_of(const Stop& stop) const {
        const auto found = studio_.saves.progress().levels.find(stop.key);
        return found == studio_.saves.progress().levels.end() ? nullptr : &found->second;
    }

    void show_card(const Page& page, std::size_t index, const Box& box, const Spot& spot) {
        using namespace palette;
        Canvas& canvas = page.canvas;
        const Gallery::Card* const card = studio_.gallery.find(stops_[index].file);
        const Box picture{box.low + 5.0f, box.high - Vec2(5, card_foot)};
        picture_size_ = glm::max(glm::round(picture.size() * page.layout.point), 8.0f);
        page.ground(box, spot);
        if (card == nullptr) return;
        if (card->picture)
            canvas.image(card->picture, picture, 10,
                         open_[index] ? Colour(1) : Colour(0.3f, 0.36f, 0.45f, 1));
        if (!card->picture) canvas.text("Cannot be read", picture.centre(), {14, coral, Weight::bold, 0.5f});
        if (!open_[index]) draw_icon(canvas, Icon::lock, picture.centre(), mist, 1.5f);

        const TextStyle style{15, open_[index] ? cream : mist, Weight::bold};
        canvas.text(canvas.fitted(card->name, style, box.size().x - 22),
                    {box.low.x + 11, picture.high.y + 21}, style);
        const Progress::Record* const record = record_of(stops_[index]);
        Vec2 at{box.low.x + 21, box.high.y - 17};
        for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
            const bool earned = record != nullptr && record->medals[medal];
            if (earned || card->offered[medal])
                draw_medal(canvas, medal, std::exchange(at, at + Vec2(24, 0)), 10.5f, earned);
        }
        if (record != nullptr)
            canvas.text("✓ " + clock_text(seconds_in(record->best.ticks)), {box.high.x - 10, at.y + 4.5f},
                        {12, mint, Weight::bold, 1});
    }

    Studio& studio_;
    std::vector<Stop> stops_;
    std::vector<bool> open_;
    std::vector<std::size_t> seen_;  ///< The cards that were visible in the last frame.
    Pixels picture_size_{0};
};

}  // namespace

ScreenPointer map_screen(Studio& studio, const std::string& key) {
    return std::make_unique<MapScreen>(studio, key);
}

}  // namespace slosh
