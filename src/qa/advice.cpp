#include "slosh/qa/advice.h"

#include "slosh/core/text.h"
#include "slosh/field/field.h"
#include "slosh/geometry/narrows.h"
#include "slosh/geometry/pieces.h"
#include "slosh/level/figure.h"
#include "slosh/level/limits.h"

#include <algorithm>
#include <set>

namespace slosh {
namespace {

constexpr float flowing_spacings = 3;
constexpr float flowing_cells = 3;
constexpr std::size_t many_bodies = 100;
constexpr std::size_t most_narrows = 2'000;
constexpr float sealed_spacings = 0.5f;  // No particle gets through so narrow a gap.
constexpr double buried_pool = 0.9;      // It is high, as pools are often drawn far over their walls.
constexpr double buried_body = 0.3;

double area_of(const Outline& outline) {
    return moments_of(outline).area;
}

// Returns the loops that overlap a box. The others change nothing inside it, and would only slow clipping.
Outline loops_near(const Box& box, const Outline& outline) {
    Outline near;
    for (const Loop& loop : outline) {
        Box bounds;
        for (const Vec2 point : loop) bounds.add(point);
        if (bounds.overlaps(box)) near.push_back(loop);
    }
    return near;
}

double area_shared(const Outline& a, const Outline& b) {
    const Outline near_b = loops_near(bounds_of(b), a);
    return near_b.empty() ? 0 : area_of(intersect(near_b, loops_near(bounds_of(a), b)));
}

/// One item of a list in the file.
struct Entry {
    const Node* node;
    std::string path;
    Outline outline{};
    Box bounds{};
};

/// Finds likely mistakes in a valid level.
class Adviser {
public:
    Adviser(const Node& root, const Simulation& start)
        : root_(root), level_(start.level()), tally_(start.rules().tally()) {}

    std::vector<Problem> advise() {
        for (const auto look : {&Adviser::gaps, &Adviser::pools, &Adviser::goals, &Adviser::bodies,
                                &Adviser::signals, &Adviser::groups, &Adviser::detail, &Adviser::weight}) {
            try {
                (this->*look)();
            } catch (const Error&) {
                continue;  // The geometry is too complex to clip, so this check is skipped.
            }
        }
        std::stable_sort(found_.begin(), found_.end(),
                         [](const Problem& a, const Problem& b) { return a.line < b.line; });
        return std::move(found_);
    }

private:
    std::vector<Entry> entries(std::string_view list) const {
        std::vector<Entry> all;
        for (const Node& node : root_[list].items()) {
            Outline outline = outline_in(node, level_.spacing / 64);
            const Box bounds = bounds_of(outline);
            all.push_back({&node, node.key.empty() ? fmt::format("{}[{}]", list, all.size()) : node.key,
                           std::move(outline), bounds});
        }
        return all;
    }

    Entry key(std::string_view name) const { return {&root_[name], std::string(name)}; }

    void warn(std::string_view code, const Entry& entry, std::string cause,
              std::optional<Vec2> at = std::nullopt) {
        if (!at && !entry.bounds.empty()) at = entry.bounds.centre();
        if (found_.size() < limits::problems)
            found_.push_back({std::nullopt, code, entry.node->line, entry.path, std::move(cause), at});
    }

    bool has_warned(std::string_view code) const {
        return std::any_of(found_.begin(), found_.end(),
                           [&](const Problem& problem) { return problem.code == code; });
    }

    void gaps() {
        const float least =
            level_.flood ? flowing_cells * level_.flood->cell : flowing_spacings * level_.spacing;
        Outline wet;
        for (const Outline& chamber : pieces_of(level_.room)) {
            if (level_.given_kinds() == 0 || liquid_in(chamber, any_liquid) > 0)
                wet.insert(wet.end(), chamber.begin(), chamber.end());
        }
        std::vector<Segment> narrows = narrows_in(wet, 0.99f * least);
        // Two curves that touch leave a thin crack once they are flattened. It is not a real gap.
        std::erase_if(narrows, [&](const Segment& way) {
            return glm::distance(way.from, way.to) < level_.spacing / 16;
        });
        while (narrows.size() > most_narrows) narrows.pop_back();
        const std::vector<Entry> walls = entries("walls");
        const auto wall_at = [&](Vec2 point) {
            const float near = level_.spacing / 8;
            return std::find_if(walls.begin(), walls.end(), [&](const Entry& wall) {
                return wall.bounds.grown(near).contains(point) &&
                       distance_to_edge(wall.outline, point) < near;
            });
        };
        std::set<std::pair<decltype(walls.begin()), decltype(walls.begin())>> told;
        for (const auto [from, to] : narrows) {
            const auto [wall, other] = std::minmax({wall_at(from), wall_at(to)});
            if (wall == walls.end() || !told.emplace(wall, other).second) continue;
            const Vec2 middle = (from + to) / 2.0f;
            warn("narrow_gap", *wall,
                 fmt::format("the gap {} at ({:.2f}, {:.2f}) is {:.3g} m wide, too narrow to flow; widen it "
                             "to {:.3g} m, or close it",
                             other == wall          ? "in it"
                             : other == walls.end() ? "to the board's edge"
                                                    : "to " + other->path,
                             middle.x, middle.y, glm::distance(from, to),
                             std::ceil(100 * least - 0.01f) / 100),
                 middle);
        }
    }

    void goals() {
        if (level_.goals.empty()) return;
        if (tally_.needed > tally_.start && (tally_.start > 0 || !has_warned("buried"))) {
            warn("too_little_liquid", key("goals"),
                 fmt::format("the goals need {} particles and there are {}, so the level is lost at once",
                             tally_.needed, tally_.start));
        }
        const std::vector<Entry> all = entries("goals");
        const auto particle = square<double>(level_.spacing);
        const std::vector<Outline> chambers =
            pieces_of(eroded(level_.room, sealed_spacings * level_.spacing / 2));
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Goal& goal = level_.goals[i];
            const double room = area_shared(goal.outline, level_.room);
            const double needed = goal.body ? 0 : tally_.goals[i].needed * particle;
            if (room == 0 || needed > room) {
                warn("small_goal", all[i],
                     room == 0
                         ? "it lies wholly in a wall, so it is too small to hold anything"
                         : fmt::format("it is too small: it has room for {:.3g} m², and needs {:.3g} m²",
                                       room, needed));
            } else if (goal.body) {
                reach_by_body(goal, all[i]);
            } else if (const auto [near, in_all] = supply_for(goal, chambers);
                       near < in_all && near < needed) {
                warn("cut_off_goal", all[i],
                     near == 0
                         ? "it is cut off from the liquid by walls"
                         : fmt::format(
                               "it is cut off from all but {:.3g} m² of the liquid, and needs {:.3g} m²",
                               near, needed));
            }
        }
    }

    // Returns the area of liquid that pools and taps supply to a chamber, in m².
    double liquid_in(const Outline& chamber, Kinds kinds) const {
        double area = 0;
        for (const auto& [outline, stuff] : level_.pools)
            area += has(kinds, stuff.kind()) ? area_shared(outline, chamber) : 0;
        for (const Tap& tap : level_.taps) {
            if (has(kinds, tap.stuff.kind()) &&
                area_shared(disc(tap.mouth, level_.spacing / 2, level_.spacing / 8), chamber) > 0)
                area += tap.stock * square<double>(level_.spacing);
        }
        return area;
    }

    // Returns the area of liquid that could fill a goal: first in the chambers that it overlaps, then in all.
    std::pair<double, double> supply_for(const Goal& goal, std::span<const Outline> chambers) const {
        const Kinds useful = sources_of(only(goal.liquid), level_.kinds, level_.recipes);
        std::pair<double, double> supply;
        for (const Outline& chamber : chambers) {
            const double here = liquid_in(chamber, useful);
            supply.first += here > 0 && area_shared(goal.outline, chamber) > 0 ? here : 0;
            supply.second += here;
        }
        return supply;
    }

    void reach_by_body(const Goal& goal, const Entry& entry) {
        const Body& body = level_.bodies[*goal.body];
        if (body.drive || body.through_walls) return;
        for (const Outline& chamber : pieces_of(level_.body_room)) {
            if (area_shared(chamber, body.shape.outline) > 0 && area_shared(chamber, goal.outline) > 0)
                return;
        }
        warn("cut_off_goal", entry,
             fmt::format("it is cut off from {} by walls or grates", in_quotes(body.id)));
    }

    void pools() {
        const std::vector<Entry> all = entries("pools");
        for (auto pool = all.begin(); pool != all.end(); ++pool) {
            const double area = area_shared(pool->outline, {corners_of(level_.board())});
            if (area == 0) {
                warn("buried", *pool, "this pool lies outside the board, and gives no liquid");
                continue;
            }
            const double least = (1 - buried_pool) * area;
            Outline open = intersect(pool->outline, loops_near(pool->bounds, level_.room));
            const bool in_wall = area_of(open) < area / 2;
            // The most recent pools are the likeliest to cover this one, so going backwards ends the loop
            // sooner.
            for (auto earlier = std::make_reverse_iterator(pool); earlier != all.rend(); ++earlier) {
                if (!earlier->bounds.overlaps(pool->bounds)) continue;
                open = subtract(open, earlier->outline);
                if (area_of(open) < least) break;
            }
            if (area_of(open) < least) {
                warn("buried", *pool,
                     fmt::format("this pool is buried in {}, and gives little or no liquid",
                                 in_wall ? "a wall" : "earlier pools"));
            }
        }
    }

    void bodies() {
        const std::vector<Entry> all = entries("bodies");
        for (std::size_t i = 0; i < all.size(); ++i) {
            const Body& body = level_.bodies[i];
            const double buried =
                1 - area_shared(body.shape.outline, level_.room) / area_of(body.shape.outline);
            if (buried > buried_body && !body.drive && !body.through_walls)
                warn(
                    "buried", all[i],
                    fmt::format(
                        "{:.0f}% of {} is buried in a wall or past the edge, so it will jam or be thrown out",
                        100 * buried, in_quotes(body.id)));
        }
    }

    void signals() {
        std::vector<std::size_t> used;
        const auto use = [&](Wire wire) {
            if (wire && std::find(used.begin(), used.end(), *wire) == used.end()) used.push_back(*wire);
        };
        for (const Body& body : level_.bodies) use(body.when);
        for (const Zone& zone : level_.zones) use(zone.when);
        for (const Tap& tap : level_.taps) use(tap.when);
        for (std::size_t next = 0; next < used.size();) {
            for (const std::size_t input : level_.signals[used[next++]].inputs) use(input);
        }
        // Only the last signal of an unused chain is reported. A cycle has no last, so all of it is reported.
        std::vector<std::size_t> idle;
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            if (std::find(used.begin(), used.end(), i) == used.end()) idle.push_back(i);
        }
        std::vector<std::size_t> last = idle;
        for (const std::size_t i : idle) {
            for (const std::size_t input : level_.signals[i].inputs) std::erase(last, input);
        }
        const std::vector<Entry> all = entries("signals");
        for (const std::size_t i : last.empty() ? idle : last) {
            warn("unused_signal", all[i],
                 fmt::format(R"(nothing uses the signal {}; name it as a machine's "when")",
                             in_quotes(level_.signals[i].id)),
                 level_.signals[i].at);
        }
    }

    void groups() {
        std::set<std::string> placed;
        const auto note = [&](const Node& owner) {
            for (const Node& copy : owner["copies"].items()) placed.insert(copy["group"].as_text());
        };
        note(root_);
        for (const Node& group : root_["groups"].items()) note(group);
        for (const Entry& group : entries("groups")) {
            if (const std::string id = (*group.node)["id"].as_text(); !placed.contains(id))
                warn("unused_group", group,
                     fmt::format(R"(no item of "copies" places the group {}, so it is not checked)",
                                 in_quotes(id)));
        }
    }

    void detail() {
        const float texel = Field::texel_size_for(level_.size, level_.spacing);
        if (!level_.flood && texel > 1.5f * level_.spacing) {
            warn("fine_detail", key("size"),
                 fmt::format("the particles are finer than the field can show, as its texels are {:.2g} m; "
                             "raise the spacing to that, or shrink the board",
                             texel));
        }
        for (const std::string_view list : {"walls", "bodies", "pools"}) {
            for (const Entry& entry : entries(list)) {
                // A strip's thickness is 2 * area / perimeter. A disc is twice as thick as this estimate.
                const double mean =
                    entry.outline.empty() ? texel : 2 * area_of(entry.outline) / perimeter_of(entry.outline);
                if (mean < 0.9 * texel && entry.bounds.overlaps(level_.board()) &&
                    eroded(entry.outline, 0.45f * texel).empty())
                    warn("fine_detail", entry,
                         fmt::format("it is finer than the field can show; make it at least {:.2g} m thick",
                                     texel));
            }
        }
    }

    void weight() {
        if (level_.bodies.size() > many_bodies)
            warn("heavy", key("bodies"),
                 fmt::format("{} bodies may be too heavy for a phone; keep to {}", level_.bodies.size(),
                             many_bodies));
        if (level_.flood || tally_.all_at_start() <= Level::ordinary_particles) return;
        int stock = 0;
        for (const Tap& tap : level_.taps) stock += tap.stock;
        const double spacing =
            level_.spacing * std::sqrt(1.02 * tally_.all_at_start() / Level::ordinary_particles);
        warn("heavy", key(2 * stock > tally_.all_at_start() ? "taps" : "pools"),
             fmt::format("{} particles may be too heavy for a phone; an ordinary level has up to {}. Use "
                         "less liquid, or a spacing of {:.3g}",
                         tally_.all_at_start(), Level::ordinary_particles, spacing));
    }

    const Node& root_;
    const Level& level_;
    const Tally& tally_;
    std::vector<Problem> found_;
};

}  // namespace

std::vector<Problem> warnings_for(const Node& root, const Simulation& start) {
    return Adviser(root, start).advise();
}

}  // namespace slosh
