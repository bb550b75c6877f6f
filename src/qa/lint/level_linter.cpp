#include "slosh/qa/lint/level_linter.h"

#include "qa/lint/stray_liquid.h"
#include "slosh/base/text.h"
#include "slosh/geometry/bottlenecks.h"
#include "slosh/geometry/outline_ops.h"
#include "slosh/level/limits.h"
#include "slosh/level/shape_path.h"
#include "slosh/surface/splat/field.h"

#include <algorithm>
#include <set>

namespace slosh::qa {
namespace {

constexpr float min_gap_spacings = 3;
constexpr float min_gap_cells = 3;
constexpr std::size_t max_advised_bodies = 100;
constexpr std::size_t max_bottlenecks = 2'000;
constexpr float sealed_spacings = 0.5f;   // No particle gets through so narrow a gap.
constexpr double max_pool_overlap = 0.9;  // It is high, as pools are often drawn far over their walls.
constexpr double max_body_overlap = 0.3;

using geometry::area_of;

// Returns the loops that overlap a box. The others change nothing inside it, and would only slow clipping.
geometry::Outline loops_near(const Aabb& box, const geometry::Outline& outline) {
    geometry::Outline near;
    for (const geometry::Loop& loop : outline) {
        Aabb bounds;
        for (const Vec2 point : loop) bounds.add(point);
        if (bounds.overlaps(box)) near.push_back(loop);
    }
    return near;
}

double overlap_area(const geometry::Outline& a, const geometry::Outline& b) {
    const geometry::Outline near_b = loops_near(geometry::bounds_of(b), a);
    return near_b.empty() ? 0 : area_of(geometry::intersect(near_b, loops_near(geometry::bounds_of(a), b)));
}

// Returns the first feature of an SVG file that the game does not draw, if it has any.
std::optional<std::string_view> undrawn_feature_of(std::string_view svg) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> features{
        {{"<text", "text"},
         {"<image", "a picture inside it"},
         {"<use", "clones"},
         {"<clipPath", "a clip"},
         {"<mask", "a mask"},
         {"<filter", "a filter"},
         {"<pattern", "a pattern"},
         {"rgba(", "colours in rgba()"},
         {"hsl(", "colours in hsl()"},
         {"var(", "variables"}}};
    if (svg.starts_with("\x89PNG")) return std::nullopt;
    for (const auto& [tag, feature] : features) {
        if (svg.find(tag) != std::string_view::npos) return feature;
    }
    constexpr std::string_view dashes = "stroke-dasharray";
    for (std::size_t at = svg.find(dashes); at != std::string_view::npos; at = svg.find(dashes, at + 1)) {
        if (svg.substr(at + dashes.size(), 8).find("none") == std::string_view::npos) return "dashed lines";
    }
    return std::nullopt;
}

/// One item of a list in the file.
struct Entry {
    const level::Node* node;
    std::string path;
    geometry::Outline outline{};
    Aabb bounds{};
};

/// Finds likely mistakes in a valid level.
class LevelLinter {
public:
    LevelLinter(const level::Node& root, const sim::Simulation& start)
        : root_(root), level_(start.level()), progress_(start.rules().progress()) {}

    std::vector<level::Problem> run() {
        for (const auto check_step :
             {&LevelLinter::check_gaps, &LevelLinter::check_pools, &LevelLinter::check_stray_liquid,
              &LevelLinter::check_goals, &LevelLinter::check_bodies, &LevelLinter::check_signals,
              &LevelLinter::check_groups, &LevelLinter::check_pictures, &LevelLinter::check_detail,
              &LevelLinter::check_performance}) {
            try {
                (this->*check_step)();
            } catch (const Error&) {
                continue;  // The geometry is too complex to clip, so this check is skipped.
            }
        }
        std::stable_sort(warnings_.begin(), warnings_.end(),
                         [](const level::Problem& a, const level::Problem& b) { return a.line < b.line; });
        return std::move(warnings_);
    }

private:
    std::vector<Entry> entries(std::string_view list) const {
        std::vector<Entry> all;
        for (const level::Node& node : root_[list].items()) {
            geometry::Outline outline = level::outline_in(node, level_.spacing / 64);
            const Aabb bounds = geometry::bounds_of(outline);
            all.push_back({&node, node.key.empty() ? fmt::format("{}[{}]", list, all.size()) : node.key,
                           std::move(outline), bounds});
        }
        return all;
    }

    Entry entry_for_key(std::string_view name) const { return {&root_[name], std::string(name)}; }

    void warn(std::string_view code, const Entry& entry, std::string cause,
              std::optional<Vec2> at = std::nullopt) {
        if (!at && !entry.bounds.empty()) at = entry.bounds.centre();
        if (warnings_.size() < level::limits::problems)
            warnings_.push_back({std::nullopt, code, entry.node->line, entry.path, std::move(cause), at});
    }

    bool has_warned(std::string_view code) const {
        return std::any_of(warnings_.begin(), warnings_.end(),
                           [&](const level::Problem& problem) { return problem.code == code; });
    }

    void check_gaps() {
        const float min_width =
            level_.flood ? min_gap_cells * level_.flood->cell_size : min_gap_spacings * level_.spacing;
        geometry::Outline wet;
        for (const geometry::Outline& chamber : geometry::connected_components(level_.open_area)) {
            if (level_.supplied_materials() == 0 || liquid_area_in(chamber, physics::any_liquid) > 0)
                wet.insert(wet.end(), chamber.begin(), chamber.end());
        }
        std::vector<Segment> bottlenecks = geometry::find_bottlenecks(wet, 0.99f * min_width);
        // Two curves that touch leave a thin crack once they are flattened. It is not a real gap.
        std::erase_if(bottlenecks, [&](const Segment& gap) {
            return glm::distance(gap.from, gap.to) < level_.spacing / 16;
        });
        while (bottlenecks.size() > max_bottlenecks) bottlenecks.pop_back();
        const std::vector<Entry> walls = entries("walls");
        const auto wall_at = [&](Vec2 point) {
            const float near = level_.spacing / 8;
            return std::find_if(walls.begin(), walls.end(), [&](const Entry& wall) {
                return wall.bounds.expanded(near).contains(point) &&
                       geometry::distance_to_edge(wall.outline, point) < near;
            });
        };
        std::set<std::pair<decltype(walls.begin()), decltype(walls.begin())>> reported;
        for (const auto [from, to] : bottlenecks) {
            const auto [wall, other] = std::minmax({wall_at(from), wall_at(to)});
            if (wall == walls.end() || !reported.emplace(wall, other).second) continue;
            const Vec2 middle = (from + to) / 2.0f;
            warn("narrow_gap", *wall,
                 fmt::format("the gap {} at ({:.2f}, {:.2f}) is {:.3g} m wide, too narrow to flow; widen it "
                             "to {:.3g} m, or close it",
                             other == wall          ? "in it"
                             : other == walls.end() ? "to the board's edge"
                                                    : "to " + other->path,
                             middle.x, middle.y, glm::distance(from, to),
                             std::ceil(100 * min_width - 0.01f) / 100),
                 middle);
        }
    }

    void check_goals() {
        if (level_.goals.empty()) return;
        if (progress_.needed > progress_.start && (progress_.start > 0 || !has_warned("buried"))) {
            warn("too_little_liquid", entry_for_key("goals"),
                 fmt::format("the goals need {} particles and there are {}, so the level is lost at once",
                             progress_.needed, progress_.start));
        }
        const std::vector<Entry> all = entries("goals");
        const auto particle_area = square<double>(level_.spacing);
        geometry::Drawing passable{geometry::eroded(level_.open_area, sealed_spacings * level_.spacing / 2),
                                   {}};
        for (const level::Pipe& pipe : level_.pipes) passable.strokes.push_back(pipe.course);
        const std::vector<geometry::Outline> chambers =
            geometry::connected_components(geometry::make_shape(passable, level_.spacing / 8).outline);
        for (std::size_t i = 0; i < all.size(); ++i) {
            const level::Goal& goal = level_.goals[i];
            const double room = overlap_area(goal.outline, level_.open_area);
            const double needed = goal.body ? 0 : progress_.goals[i].needed * particle_area;
            if (room == 0 || needed > room) {
                warn("small_goal", all[i],
                     room == 0
                         ? "it lies wholly in a wall, so it is too small to hold anything"
                         : fmt::format("it is too small: it has room for {:.3g} m², and needs {:.3g} m²",
                                       room, needed));
            } else if (goal.body) {
                check_body_can_reach(goal, all[i]);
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
    double liquid_area_in(const geometry::Outline& chamber, physics::MaterialSet material_set) const {
        double area = 0;
        for (const auto& [outline, material] : level_.pools)
            area += physics::has_material(material_set, material.id()) ? overlap_area(outline, chamber) : 0;
        for (const level::Tap& tap : level_.taps) {
            if (physics::has_material(material_set, tap.material.id()) &&
                overlap_area(geometry::disc(tap.mouth, level_.spacing / 2, level_.spacing / 8), chamber) > 0)
                area += tap.stock * square<double>(level_.spacing);
        }
        return area;
    }

    // Returns the area of liquid that could fill a goal: first in the chambers that it overlaps, then in all.
    std::pair<double, double> supply_for(const level::Goal& goal,
                                         std::span<const geometry::Outline> chambers) const {
        const physics::MaterialSet useful =
            level::sources_of(physics::material_bit(goal.liquid), level_.materials, level_.reactions);
        std::pair<double, double> supply;
        for (const geometry::Outline& chamber : chambers) {
            const double here = liquid_area_in(chamber, useful);
            supply.first += here > 0 && overlap_area(goal.outline, chamber) > 0 ? here : 0;
            supply.second += here;
        }
        return supply;
    }

    void check_body_can_reach(const level::Goal& goal, const Entry& entry) {
        const level::Body& body = level_.bodies[*goal.body];
        if (body.drive || body.through_walls) return;
        for (const geometry::Outline& chamber : geometry::connected_components(level_.body_open_area)) {
            if (overlap_area(chamber, body.shape.outline) > 0 && overlap_area(chamber, goal.outline) > 0)
                return;
        }
        warn("cut_off_goal", entry,
             fmt::format("it is cut off from {} by walls or grates", in_quotes(body.id)));
    }

    void check_pools() {
        const std::vector<Entry> all = entries("pools");
        for (auto pool = all.begin(); pool != all.end(); ++pool) {
            const double area = overlap_area(pool->outline, {geometry::corners_of(level_.board())});
            if (area == 0) {
                warn("buried", *pool, "this pool lies outside the board, and gives no liquid");
                continue;
            }
            const double min_area = (1 - max_pool_overlap) * area;
            geometry::Outline open =
                geometry::intersect(pool->outline, loops_near(pool->bounds, level_.open_area));
            const bool in_wall = area_of(open) < area / 2;
            if (!in_wall && area_of(geometry::subtract(open, level_.sand)) < min_area) {
                warn(
                    "buried", *pool,
                    R"(this pool is buried in sand, and gives little or no liquid; add a "hollow" to the sand)");
                continue;
            }
            // The most recent pools are the likeliest to cover this one, so going backwards ends the loop
            // sooner.
            for (auto earlier = std::make_reverse_iterator(pool); earlier != all.rend(); ++earlier) {
                if (!earlier->bounds.overlaps(pool->bounds)) continue;
                open = geometry::subtract(open, earlier->outline);
                if (area_of(open) < min_area) break;
            }
            if (area_of(open) < min_area) {
                warn("buried", *pool,
                     fmt::format("this pool is buried in {}, and gives little or no liquid",
                                 in_wall ? "a wall" : "earlier pools"));
            }
        }
    }

    void check_stray_liquid() {
        const geometry::Outline space = geometry::subtract(level_.open_area, level_.sand);
        for (const Entry& pool : entries("pools")) {
            const geometry::Outline near = loops_near(pool.bounds.expanded(level_.spacing), space);
            if (const std::optional<Vec2> at = find_stray_liquid(pool.outline, near, level_))
                warn("pool_past_wall", pool,
                     fmt::format(
                         "this pool reaches under or through its wall at ({:.2f}, {:.2f}), so some liquid "
                         "starts outside",
                         at->x, at->y),
                     at);
        }
    }

    void check_bodies() {
        const std::vector<Entry> all = entries("bodies");
        for (std::size_t i = 0; i < all.size(); ++i) {
            const level::Body& body = level_.bodies[i];
            const double buried =
                1 - overlap_area(body.shape.outline, level_.open_area) / area_of(body.shape.outline);
            if (buried > max_body_overlap && !body.drive && !body.through_walls)
                warn(
                    "buried", all[i],
                    fmt::format(
                        "{:.0f}% of {} is buried in a wall or past the edge, so it will jam or be thrown out",
                        100 * buried, in_quotes(body.id)));
        }
    }

    void check_signals() {
        std::vector<std::size_t> used;
        const auto use = [&](level::SignalRef wire) {
            if (wire && std::find(used.begin(), used.end(), *wire) == used.end()) used.push_back(*wire);
        };
        for (const level::Body& body : level_.bodies) use(body.when);
        for (const level::Zone& zone : level_.zones) use(zone.when);
        for (const level::Tap& tap : level_.taps) use(tap.when);
        for (const level::Drain& drain : level_.drains) use(drain.when);
        for (const level::Pipe& pipe : level_.pipes) use(pipe.when);
        for (const level::Decor& decor : level_.decor) use(decor.when);
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            if (level_.signals[i].loses) use(i);
        }
        for (std::size_t next = 0; next < used.size();) {
            for (const std::size_t input : level_.signals[used[next++]].inputs) use(input);
        }
        // Only the last signal of an unused chain is reported. A cycle has no last, so all of it is reported.
        std::vector<std::size_t> unused;
        for (std::size_t i = 0; i < level_.signals.size(); ++i) {
            if (std::find(used.begin(), used.end(), i) == used.end()) unused.push_back(i);
        }
        std::vector<std::size_t> last = unused;
        for (const std::size_t i : unused) {
            for (const std::size_t input : level_.signals[i].inputs) std::erase(last, input);
        }
        const std::vector<Entry> all = entries("signals");
        for (const std::size_t i : last.empty() ? unused : last) {
            warn("unused_signal", all[i],
                 fmt::format(R"(nothing uses the signal {}; name it as a machine's "when")",
                             in_quotes(level_.signals[i].id)),
                 level_.signals[i].at);
        }
    }

    void check_pictures() {
        for (const Entry& entry : entries("decor")) {
            const std::string name(trimmed((*entry.node)["picture"].as_text()));
            const auto found =
                std::find_if(level_.decor.begin(), level_.decor.end(), [&](const level::Decor& decor) {
                    return decor.kind == level::Decor::Kind::picture && decor.name == name;
                });
            if (found == level_.decor.end()) continue;
            if (!found->bytes) {
                warn(
                    "missing_picture", entry,
                    fmt::format("there is no {} in the level's folder, so nothing is drawn", in_quotes(name)),
                    found->pose.position);
            } else if (const std::optional<std::string_view> feature = undrawn_feature_of(*found->bytes)) {
                warn("picture_feature", entry,
                     fmt::format("{} has {}, which the game does not draw; save it as a PNG", in_quotes(name),
                                 *feature),
                     found->pose.position);
            }
        }
    }

    void check_groups() {
        std::set<std::string> placed;
        const auto note = [&](const level::Node& owner) {
            for (const level::Node& copy : owner["copies"].items()) placed.insert(copy["group"].as_text());
        };
        note(root_);
        for (const level::Node& group : root_["groups"].items()) note(group);
        for (const Entry& group : entries("groups")) {
            if (const std::string id = (*group.node)["id"].as_text(); !placed.contains(id))
                warn("unused_group", group,
                     fmt::format(R"(no item of "copies" places the group {}, so it is not checked)",
                                 in_quotes(id)));
        }
    }

    void check_detail() {
        // On a long board the field follows the view, which is about three times as wide as the liquid.
        const float view =
            level_.spacing * std::max(322.0f, 3 * std::sqrt(static_cast<float>(progress_.total_at_start())));
        const float texel = surface::Field::texel_size_for(
            level_.flood ? level_.size : glm::min(level_.size, view), level_.spacing);
        if (!level_.flood && texel > 1.5f * level_.spacing) {
            warn("fine_detail", entry_for_key("size"),
                 fmt::format("the particles are finer than the field can show, as its texels are {:.2g} m; "
                             "raise the spacing to that, or shrink the board",
                             texel));
        }
        for (const std::string_view list : {"walls", "bodies", "pools"}) {
            for (const Entry& entry : entries(list)) {
                // A strip's thickness is 2 * area / perimeter. A disc is twice as thick as this estimate.
                const double mean = entry.outline.empty()
                                        ? texel
                                        : 2 * area_of(entry.outline) / geometry::perimeter_of(entry.outline);
                if (mean < 0.9 * texel && entry.bounds.overlaps(level_.board()) &&
                    geometry::eroded(entry.outline, 0.45f * texel).empty())
                    warn("fine_detail", entry,
                         fmt::format("it is finer than the field can show; make it at least {:.2g} m thick",
                                     texel));
            }
        }
    }

    void check_performance() {
        if (level_.bodies.size() > max_advised_bodies)
            warn("heavy", entry_for_key("bodies"),
                 fmt::format("{} bodies may be too heavy for a phone; keep to {}", level_.bodies.size(),
                             max_advised_bodies));
        if (level_.flood || progress_.total_at_start() <= level::Level::particle_budget) return;
        int stock = 0;
        for (const level::Tap& tap : level_.taps) stock += tap.stock;
        const double spacing =
            level_.spacing * std::sqrt(1.02 * progress_.total_at_start() / level::Level::particle_budget);
        warn("heavy", entry_for_key(2 * stock > progress_.total_at_start() ? "taps" : "pools"),
             fmt::format("{} particles may be too heavy for a phone; an ordinary level has up to {}. Use "
                         "less liquid, or a spacing of {:.3g}",
                         progress_.total_at_start(), level::Level::particle_budget, spacing));
    }

    const level::Node& root_;
    const level::Level& level_;
    const sim::GoalProgress& progress_;
    std::vector<level::Problem> warnings_;
};

}  // namespace

std::vector<level::Problem> lint_level(const level::Node& root, const sim::Simulation& start) {
    return LevelLinter(root, start).run();
}

}  // namespace slosh::qa
