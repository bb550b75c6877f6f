#include "slosh/draft/likeness.h"

#include "slosh/geometry/pieces.h"
#include "slosh/geometry/region.h"
#include "slosh/level/figure.h"

#include <algorithm>

namespace slosh {
namespace {

using Places = std::map<std::string, Vec2>;

std::optional<Vec2> end_of_rope(const Node& end, const Places& bodies) {
    if (const std::optional<DVec2> at = (end.is_object() ? end["at"] : end).as_point()) return *at;
    const auto body = bodies.find((end.is_object() ? end["body"] : end).as_text());
    return body != bodies.end() ? std::optional(body->second) : std::nullopt;
}

// Builds pick shapes. It remembers the centres of bodies, so that it can find the ends of ropes.
class Sketcher {
public:
    Sketcher(double spacing, const Places& badges) : spacing_(spacing), badges_(badges) {}

    // Bodies must be added before their ropes.
    void add(std::string_view list, const Node& thing, Likeness& likeness) {
        if (const std::optional<DVec2> at = thing["at"].as_point()) {
            likeness.spots.emplace_back(*at);
        } else if (const auto badge = badges_.find(thing["id"].as_text());
                   list == "signals" && badge != badges_.end()) {
            likeness.spots.push_back(badge->second);
        }
        const Outline outline = outline_in(list == "ropes" ? line_of(thing) : thing, spacing_ / 16);
        if (list == "bodies" && !outline.empty()) bodies_[thing["id"].as_text()] = moments_of(outline).centre;
        likeness.outline.insert(likeness.outline.end(), outline.begin(), outline.end());
    }

private:
    Node line_of(const Node& rope) const {
        Node points = Node::list();
        if (const std::optional<Vec2> from = end_of_rope(rope["from"], bodies_))
            points.children.push_back(Node::of(*from));
        for (const Node& pulley : rope["over"].items()) points.children.push_back(pulley);
        if (const std::optional<Vec2> to = end_of_rope(rope["to"], bodies_))
            points.children.push_back(Node::of(*to));
        return Node::object({{"line", points}, {"width", Node::of(spacing_)}});
    }

    double spacing_;
    const Places& badges_;
    Places bodies_;
};

}  // namespace

float Likeness::distance_to(Vec2 point, float reach) const {
    float least = outline.empty() || !Region(outline).contains(point) ? distance_to_edge(outline, point) : 0;
    for (const Vec2 spot : spots) least = std::min(least, glm::distance(spot, point) - reach);
    return std::max(least, 0.0f);
}

std::vector<Likeness> likenesses_in(const Node& root, const Places& badges) {
    Sketcher sketcher(spacing_of(root), badges);
    std::vector<Likeness> all;
    for (const Pick& pick : all_things(root))
        sketcher.add(pick.list, *pick.in(root), all.emplace_back(Likeness{pick}));
    for (const Thing& thing : things_in_copies(root, spacing_of(root))) {
        const std::optional<Pick> copy = Pick::at_path(thing.node.key);
        sketcher.add(
            thing.list, thing.node,
            *std::find_if(all.rbegin(), all.rend(), [&](const Likeness& one) { return one.pick == copy; }));
    }
    for (Likeness& likeness : all) {
        likeness.bounds = bounds_of(likeness.outline);
        for (const Vec2 spot : likeness.spots) likeness.bounds.add(spot);
    }
    return all;
}

Picks things_at(std::span<const Likeness> likenesses, Vec2 point, float reach) {
    std::vector<std::pair<double, Pick>> near;
    for (const Likeness& likeness : likenesses) {
        if (likeness.bounds.grown(3 * reach).contains(point) &&
            likeness.distance_to(point, 2 * reach) <= reach)
            near.emplace_back(moments_of(likeness.outline).area, likeness.pick);
    }
    std::stable_sort(near.begin(), near.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    Picks picks;
    for (const auto& [cover, pick] : near) picks.push_back(pick);
    return picks;
}

}  // namespace slosh
