#include "slosh/document/pick_shape.h"

#include "slosh/geometry/outline_ops.h"
#include "slosh/geometry/region.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::document {
namespace {

using PositionsById = std::map<std::string, Vec2>;

std::optional<Vec2> end_of_rope(const level::Node& end, const PositionsById& bodies) {
    if (const std::optional<DVec2> at = (end.is_object() ? end["at"] : end).as_point()) return *at;
    const auto body = bodies.find((end.is_object() ? end["body"] : end).as_text());
    return body != bodies.end() ? std::optional(body->second) : std::nullopt;
}

// Builds pick shapes. It remembers the centres of bodies, so that it can find the ends of ropes.
class PickShapeBuilder {
public:
    PickShapeBuilder(double spacing, const PositionsById& badges, const std::map<std::string, float>& aspects)
        : spacing_(spacing), badges_(badges), aspects_(aspects) {}

    // Bodies must be added before their ropes.
    void add(std::string_view list, const level::Node& element, PickShape& pick_shape) {
        if (const std::optional<DVec2> at = element["at"].as_point()) {
            pick_shape.points.emplace_back(*at);
        } else if (const auto badge = badges_.find(element["id"].as_text());
                   list == "signals" && badge != badges_.end()) {
            pick_shape.points.push_back(badge->second);
        }
        const geometry::Outline outline =
            level::outline_in(list == "ropes" ? line_of(element) : element, spacing_ / 16);
        if (list == "decor" && outline.empty() && element["at"].as_point())
            pick_shape.outline.push_back(box_of(element));
        if (list == "bodies" && !outline.empty())
            bodies_[element["id"].as_text()] = geometry::moments_of(outline).centroid;
        pick_shape.outline.insert(pick_shape.outline.end(), outline.begin(), outline.end());
    }

private:
    geometry::Loop box_of(const level::Node& decor) const {
        constexpr float letter_aspect = 0.56f;
        const std::string text = decor["text"].as_text();
        const auto known = aspects_.find(decor[decor.find("prop") != nullptr ? "prop" : "picture"].as_text());
        const float aspect = !text.empty()             ? letter_aspect * static_cast<float>(text.size())
                             : known != aspects_.end() ? known->second
                                                       : 1;
        const double height =
            std::clamp(decor["size"].as_number().value_or(text.empty() ? 1 : 0.3), 0.01, 1e3);
        const Vec2 half = Vec2(aspect, 1) * static_cast<float>(height / 2);
        const Pose pose{decor["at"].as_point().value_or(DVec2(0)),
                        direction(to_radians(std::fmod(decor["angle"].as_number().value_or(0), 360)))};
        return geometry::transformed({geometry::corners_of({-half, half})}, pose).front();
    }

    level::Node line_of(const level::Node& rope) const {
        level::Node points = level::Node::list();
        if (const std::optional<Vec2> from = end_of_rope(rope["from"], bodies_))
            points.children.push_back(level::Node::of(*from));
        for (const level::Node& pulley : rope["over"].items()) points.children.push_back(pulley);
        if (const std::optional<Vec2> to = end_of_rope(rope["to"], bodies_))
            points.children.push_back(level::Node::of(*to));
        return level::Node::object({{"line", points}, {"width", level::Node::of(spacing_)}});
    }

    double spacing_;
    const PositionsById& badges_;
    const std::map<std::string, float>& aspects_;
    PositionsById bodies_;
};

}  // namespace

float PickShape::distance_to(Vec2 point, float radius) const {
    float min_distance = outline.empty() || !geometry::Region(outline).contains(point)
                             ? geometry::distance_to_edge(outline, point)
                             : 0;
    for (const Vec2 position : points)
        min_distance = std::min(min_distance, glm::distance(position, point) - radius);
    return std::max(min_distance, 0.0f);
}

std::vector<PickShape> pick_shapes_in(const level::Node& root, const PositionsById& badges,
                                      const std::map<std::string, float>& aspects) {
    PickShapeBuilder builder(spacing_of(root), badges, aspects);
    std::vector<PickShape> all;
    for (const ElementRef& ref : all_elements(root))
        builder.add(ref.list, *ref.find_in(root), all.emplace_back(PickShape{ref}));
    for (const level::Element& element : level::elements_in_copies(root, spacing_of(root))) {
        const std::optional<ElementRef> copy = ElementRef::from_path(element.node.key);
        builder.add(
            element.list, element.node,
            *std::find_if(all.rbegin(), all.rend(), [&](const PickShape& one) { return one.ref == copy; }));
    }
    for (PickShape& pick_shape : all) {
        pick_shape.bounds = geometry::bounds_of(pick_shape.outline);
        for (const Vec2 position : pick_shape.points) pick_shape.bounds.add(position);
    }
    return all;
}

ElementRefs elements_at(std::span<const PickShape> pick_shapes, Vec2 point, float radius) {
    std::vector<std::pair<double, ElementRef>> near;
    for (const PickShape& pick_shape : pick_shapes) {
        if (pick_shape.bounds.expanded(3 * radius).contains(point) &&
            pick_shape.distance_to(point, 2 * radius) <= radius)
            near.emplace_back(geometry::moments_of(pick_shape.outline).area, pick_shape.ref);
    }
    std::stable_sort(near.begin(), near.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    ElementRefs refs;
    for (const auto& [area, ref] : near) refs.push_back(ref);
    return refs;
}

}  // namespace slosh::document
