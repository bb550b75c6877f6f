// Writes a labyrinth as a level file.

#include "daily/labyrinth.h"
#include "slosh/base/translation.h"
#include "slosh/daily/daily.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace slosh::daily {
namespace {

/// The place of a day, and what its walls are made of.
struct Look {
    std::string_view theme;
    std::string_view walls;
};

constexpr std::array<Look, 9> looks{{{"waterworks", "earth"},
                                     {"clockwork", "copper"},
                                     {"air", "porcelain"},
                                     {"gatehouse", "stone"},
                                     {"digging", "sand"},
                                     {"contraptions", "steel"},
                                     {"journeys", "wood"},
                                     {"alchemy", "brick"},
                                     {"frost", "ice"}}};
constexpr std::array lattice_names{for_tr_in("level", "The labyrinth"), for_tr_in("level", "The honeycomb"),
                                   for_tr_in("level", "The web"), for_tr_in("level", "The trellis"),
                                   for_tr_in("level", "Crazy paving")};
constexpr std::array errand_hints{for_tr_in("level", "Find the way to the goal."),
                                  for_tr_in("level", "Press the plate, and the way to the goal opens."),
                                  for_tr_in("level", "The flower wants red water."),
                                  for_tr_in("level", "Visit the three goals in order.")};
constexpr std::string_view marble_id = for_tr_in("level", "marble");
constexpr std::array liquid_names{"water", "oil", "mercury"};

std::string text_of(double number) {
    return fmt::format("{}", std::round(100 * number) / 100 + 0.0);  // The sum turns -0 into 0.
}

std::string text_of(Vec2 point) {
    return fmt::format("[{}, {}]", text_of(point.x), text_of(point.y));
}

std::string circle_key(Vec2 centre, float radius) {
    return fmt::format(R"("circle": [{}, {}, {}])", text_of(centre.x), text_of(centre.y), text_of(radius));
}

// `trim` is taken off each end.
std::string line_keys(const Segment& line, float width, float trim = 0) {
    const Vec2 inwards = trim * glm::normalize(line.to - line.from);
    return fmt::format(R"("line": [{}, {}], "width": {})", text_of(line.from + inwards),
                       text_of(line.to - inwards), text_of(width));
}

class LevelWriter {
public:
    explicit LevelWriter(Date date) : date_(date), made_(labyrinth_for(date)), recipe_(made_.recipe) {}

    std::string text() {
        add_cargo();
        add_barriers();
        add_goals();
        if (made_.locked_door) add_lock();
        add_hazards();
        for (const Vec2 star : made_.stars) add("stars", R"("at": {})", text_of(star));

        std::string text = heading();
        for (const auto& [name, items] : lists_)
            text += fmt::format(",\n  \"{}\": [\n    {}\n  ]", name, fmt::join(items, ",\n    "));
        return text + "\n}\n";
    }

private:
    template <class... Args>
    void add(std::string_view list, fmt::format_string<Args...> keys, Args&&... args) {
        auto found =
            std::find_if(lists_.begin(), lists_.end(), [&](const List& each) { return each.first == list; });
        if (found == lists_.end()) found = lists_.insert(found, {list, {}});
        found->second.push_back(fmt::format("{{{}}}", fmt::format(keys, std::forward<Args>(args)...)));
    }

    const Look& look() const { return looks.at(recipe_.look % looks.size()); }
    bool has_marble() const { return recipe_.cargo == Cargo::marble; }
    std::string_view liquid() const { return liquid_names.at(static_cast<std::size_t>(recipe_.cargo)); }

    double medal_seconds() const {
        const std::vector<Vec2> line = made_.route_line();
        double seconds = 2.0 * static_cast<double>(made_.stops.size());
        for (std::size_t i = 1; i < line.size(); ++i) seconds += glm::distance(line[i - 1], line[i]);
        for (const Maze::Step& step : made_.route)
            seconds += 3.0 * static_cast<double>(
                                 std::count(made_.trapdoors.begin(), made_.trapdoors.end(), step.door));
        return std::ceil(1.2 * seconds);
    }

    std::string heading() const {
        return fmt::format(R"({{
  "format": 1,
  "name": "{}",
  "hint": "{}",
  "idea": "{}{}",
  "view": "top",
  "theme": "{}",
  "size": {},
  "max_tilt": 20,
  "spacing": 0.04,
  "medals": {{"seconds": {}}})",
                           lattice_names.at(static_cast<std::size_t>(recipe_.lattice)),
                           errand_hints.at(static_cast<std::size_t>(recipe_.errand)), idea_prefix,
                           to_text(date_), look().theme, text_of(made_.grid.size), text_of(medal_seconds()));
    }

    void add_cargo() {
        const Vec2 start = made_.centre_of(made_.maze.start());
        if (has_marble())
            return add("bodies", R"("id": "{}", {}, "steel": true)", marble_id, circle_key(start, 0.24f));
        add("pools", R"("liquid": "{}", {})", liquid(), circle_key(start, Labyrinth::puddle_radius));
    }

    void add_wall(const std::string& shape) { add("walls", R"({}, "material": "{}")", shape, look().walls); }

    void add_barrier(const CellGrid::Border& border) {
        const float length = glm::distance(border.line.from, border.line.to);
        if (recipe_.barrier == Barrier::walls || length < 0.8f) {
            add_wall(line_keys(border.line, Labyrinth::wall_width));
        } else if (recipe_.barrier == Barrier::trenches) {
            add("drains", "{}", line_keys(border.line, 0.26f, 0.28f));
        } else {
            const int count = 1 + static_cast<int>(positive_part(length - 0.8f) / 0.7f);
            const float gap = (length - 0.3f) / static_cast<float>(count);
            const Vec2 along = (border.line.to - border.line.from) * (gap / length);
            for (int i = 0; i < count; ++i)
                add("drains", "{}",
                    circle_key(border.middle() + along * static_cast<float>(i - (count - 1) / 2.0),
                               std::min(0.28f, gap / 2 - 0.02f)));
        }
    }

    // Without walls, a post stands at each corner.
    void add_barriers() {
        std::vector<Vec2> posts;
        for (std::size_t i = 0; i < made_.grid.borders.size(); ++i) {
            const CellGrid::Border& border = made_.grid.borders[i];
            if (!made_.maze.is_open(i)) add_barrier(border);
            for (const Vec2 end : {border.line.from, border.line.to}) {
                const auto is_there = [&](Vec2 post) { return glm::distance(post, end) < 0.05f; };
                if (recipe_.barrier != Barrier::walls && std::none_of(posts.begin(), posts.end(), is_there))
                    add_wall(circle_key(posts.emplace_back(end), 0.12f));
            }
        }
    }

    // At an upper corner of its cell, a bubble and the label over it hide little. The start must stay in
    // view.
    Vec2 bubble_of(std::size_t cell) const {
        geometry::Loop corners = made_.grid.cells[cell].corners;
        std::erase_if(corners, [&](Vec2 point) { return point.y < made_.centre_of(cell).y; });
        const Vec2 start = made_.centre_of(made_.maze.start());
        const Vec2 corner = *std::max_element(corners.begin(), corners.end(), [&](Vec2 a, Vec2 b) {
            return glm::distance(a, start) < glm::distance(b, start);
        });
        return made_.centre_of(cell) + clamp_length(corner - made_.centre_of(cell), 1.1f);
    }

    void add_goals() {
        const std::string wish = has_marble() ? fmt::format(R"("body": "{}")", marble_id)
                                              : fmt::format(R"("liquid": "{}", "need": {})", liquid(),
                                                            text_of(0.5 + 0.04 * recipe_.weekday));
        const std::size_t first = recipe_.errand == Errand::rounds ? 0 : made_.stops.size() - 1;
        for (std::size_t i = first; i < made_.stops.size(); ++i)
            add("goals", R"("id": "goal-{}", {}, "bubble": {}, {}{}{}{})", i - first + 1,
                circle_key(made_.centre_of(made_.stops[i]), 0.58f), text_of(bubble_of(made_.stops[i])), wish,
                recipe_.errand == Errand::paint ? R"(, "dye": "red")" : "",
                i + 1 < made_.stops.size() ? R"(, "keep": true)" : "",
                i > first ? fmt::format(R"(, "after": "goal-{}")", i - first) : "");
        if (recipe_.errand == Errand::paint)
            add("painters", R"({}, "dye": "red")", circle_key(made_.centre_of(made_.stops.front()), 0.58f));
    }

    void add_pit_across(std::size_t door, std::string_view signal) {
        add("drains", R"({}, "when": "{}")", line_keys(made_.grid.borders[door].line, 0.4f, 0.27f), signal);
    }

    void add_lock() {
        add("signals", R"("id": "plate", "plate": {{{}, "mass": 0.1}})",
            circle_key(made_.centre_of(made_.stops.front()), 0.4f));
        add("signals", R"("id": "unlocked", "latch": "plate")");
        if (made_.gate_slide)
            return add("bodies",
                       R"("id": "gate", {}, "slide": {{"by": {}, "seconds": 0.8}}, "when": "unlocked")",
                       line_keys(made_.grid.borders[*made_.locked_door].line, Labyrinth::wall_width),
                       text_of(*made_.gate_slide));
        add("signals", R"("id": "locked", "not": "unlocked")");
        add_pit_across(*made_.locked_door, "locked");
    }

    void add_hazards() {
        for (const Labyrinth::Hole& hole : made_.holes)
            add("drains", "{}", circle_key(hole.centre, hole.radius));
        if (!made_.trapdoors.empty())
            add("signals", R"("id": "open", "timer": {{"wait": {0}, "on": {1}, "off": {0}}})",
                text_of(Labyrinth::shut_seconds), text_of(Labyrinth::open_seconds));
        for (const std::size_t door : made_.trapdoors) add_pit_across(door, "open");
        for (const Labyrinth::Fan& fan : made_.fans)
            add("fans", R"("rect": [{}, {}, 1.1, 1.1], "push": {})", text_of(fan.centre.x - 0.55f),
                text_of(fan.centre.y - 0.55f), text_of(0.9f * fan.way));
        for (const Vec2 magnet : made_.magnets)
            add("magnets", R"("at": {}, "reach": 2.3, "pull": 2.2)", text_of(magnet));
    }

    using List = std::pair<std::string_view, std::vector<std::string>>;

    Date date_;
    Labyrinth made_;
    Recipe recipe_;
    std::vector<List> lists_;
};

}  // namespace

std::string level_text(Date date) {
    return LevelWriter(date).text();
}

std::optional<Date> date_of(const level::Level& level) {
    const std::optional<Date> date =
        parse_date(std::string_view(level.idea).substr(level.idea.rfind(' ') + 1));
    return date && level::digest_of(level::parse_level(level_text(*date), "")) == level::digest_of(level)
               ? date
               : std::nullopt;
}

}  // namespace slosh::daily
