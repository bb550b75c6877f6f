#include "importer/element_builder.h"

#include "importer/level_shapes.h"
#include "importer/properties.h"
#include "slosh/base/error.h"
#include "slosh/base/trig.h"
#include "slosh/document/palette.h"
#include "slosh/document/pick_shape.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh::importer {
namespace {

// Such an element has an `at` and no shape.
bool is_placed(const DrawnShape& shape) {
    const level::Names& keys = level::element_def(shape.role.list).item().instead_of_shape;
    return (shape.role.palette != nullptr && !shape.role.palette->is_drawn()) ||
           std::any_of(keys.begin(), keys.end(),
                       [&](std::string_view key) { return shape.properties.find(key) != nullptr; });
}

}  // namespace

void ElementBuilder::add(const DrawnShape& shape) {
    const PageRect bounds = bounds_of({&shape, 1}, true);
    Aabb on_board;
    for (const DVec2 corner : {bounds.low, bounds.high}) on_board.add(Vec2(apply(to_board_, corner)));
    if (!on_board.expanded(1e-4f).overlaps({Vec2(0), Vec2(*root_["size"].as_point())}) &&
        shape.role.list != "decor")
        return drawing_.warn(shape.label, "it lies off the page, and is left out");
    try {
        for (const level::Node& part : parts_of(shape)) add_part(shape, part);
    } catch (const Error& error) {
        drawing_.warn(shape.label, fmt::format("it is left out: {}", error.what()));
    }
}

std::vector<level::Node> ElementBuilder::parts_of(const DrawnShape& shape) const {
    if (is_placed(shape)) return {placement_of(shape)};
    if (shape.form == DrawnShape::Form::point)
        throw Error(ErrorCode::no_area, "it needs a shape, and is a point");
    if (shape.role.list == "ropes") return {rope_along(shape)};
    return to_level_shapes(shape, to_board_);
}

level::Node ElementBuilder::placement_of(const DrawnShape& shape) const {
    DrawnShape upright = shape;
    upright.transform = Transform(1);
    const PageRect bounds = bounds_of({&upright, 1}, false);
    const Transform transform = to_board_ * shape.transform;
    level::Node placed =
        level::Node::object({{"at", level::Node::of(rounded(apply(transform, bounds.centre()), 3))}});
    const double height = bounds.size().y * glm::length(DVec2(transform[1]));
    const double degrees = rounded(to_degrees(arc_tangent(transform[0].y, transform[0].x)), 2);
    for (const level::KeyDef& key : level::element_def(shape.role.list).item().children) {
        if (height > 0 && (key.is_radius || key.name == "size"))
            placed.set(key.name, level::Node::of(rounded(key.is_radius ? height / 2 : height, 3)));
        if (degrees != 0 && key.name == "angle") placed.set(key.name, level::Node::of(degrees));
    }
    return placed;
}

level::Node ElementBuilder::rope_along(const DrawnShape& shape) const {
    if (shape.filled) throw Error(ErrorCode::wrong_type, "a rope must be drawn as a line");
    std::vector<level::Node> points;
    for (const geometry::PathStep& step : shape.path)
        points.push_back(level::Node::of(rounded(apply(to_board_ * shape.transform, step.to), 3)));
    level::Node rope = level::Node::object({{"from", points.front()}, {"to", points.back()}});
    if (points.size() > 2) rope.set("over", level::Node::list({points.begin() + 1, points.end() - 1}));
    return rope;
}

void ElementBuilder::add_part(const DrawnShape& shape, const level::Node& part) {
    const Role& role = shape.role;
    const level::KeyDef& list = level::element_def(role.list).key;
    const level::KeyDef& item = level::element_def(role.list).item();
    const bool has_id = item.find("id") != nullptr;
    if (const auto merged = merged_elements_.find(role.merge_group);
        has_id && merged != merged_elements_.end())
        return document::add_shape(*merged->second.find_in(root_), part);
    if (static_cast<double>(root_[role.list].items().size()) >= list.range.max)
        throw Error(ErrorCode::over_limit, "a level can have {} {}", list.range.max, role.list);

    const std::string liquid = role.liquid.empty() ? "water" : role.liquid;
    const std::string id =
        has_id ? document::unique_id(root_, role.list, role.id.empty() ? std::string(item.name) : role.id)
               : "";
    const document::ElementRef ref = role.palette != nullptr
                                         ? document::place(root_, *role.palette, part, liquid)
                                         : document::add_element(root_, role.list, level::Node::object());
    level::Node& element = *ref.find_in(root_);
    if (has_id) element.set("id", level::Node::of(id));
    if (role.list == "pools" || (role.list == "goals" && !role.liquid.empty()))
        element.set("liquid", level::Node::of(liquid));
    if (role.palette == nullptr || !role.palette->is_drawn()) {
        for (const level::Node& member : part.children) element.set(member.key, member.without_trivia());
    }
    if (item.find("colour") != nullptr) set_colour(shape, element);
    if (role.is_in_front) element.set("layer", level::Node::of("front"));
    PropertyWriter(drawing_, to_board_, shape.label).write(shape.properties, item, element);
    labels_[fmt::format("{}[{}]", ref.list, ref.index)] = shape.label;
    if (has_id && role.merge_group != 0) merged_elements_.emplace(role.merge_group, ref);
}

// Black is what a drawing program paints with until it is told otherwise, so a black solid gets its place's
// own material.
void ElementBuilder::set_colour(const DrawnShape& shape, level::Node& element) {
    const std::optional<Rgba> colour = shape.filled ? shape.fill_colour : shape.stroke_colour;
    if (!colour) return;
    const glm::ivec4 bytes = glm::round(glm::clamp(*colour, 0.0, 1.0) * 255.0);
    const std::string text = fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
    const bool is_decor = shape.role.list == "decor";
    if (!is_decor && text == "#000000") return;
    if (shape.role.list == "walls" && !wall_colours_.contains(text)) {
        if (wall_colours_.size() + 1 == level::limits::wall_looks)
            return drawing_.warn(shape.label, "its colour is left out, as the walls have too many");
        wall_colours_.insert(text);
    }
    element.set("colour", level::Node::of(text));
    if (is_decor && bytes.a < 255) element.set("opacity", level::Node::of(rounded(colour->a, 2)));
}

void ElementBuilder::tie_ropes() {
    if (root_.find("ropes") == nullptr) return;
    std::vector<document::PickShape> bodies = document::pick_shapes_in(root_);
    std::erase_if(bodies, [](const document::PickShape& shape) { return shape.ref.list != "bodies"; });
    for (level::Node& rope : root_.find("ropes")->items()) {
        for (const std::string_view end : {"from", "to"}) {
            const std::optional<DVec2> at = rope[end].as_point();
            const document::ElementRefs under =
                at ? document::elements_at(bodies, *at, 0.02f) : document::ElementRefs();
            if (under.empty()) continue;
            rope.set(end,
                     level::Node::object({{"body", (*under.front().find_in(root_))["id"].without_trivia()},
                                          {"at", level::Node::of(*at)}}));
        }
    }
}

std::string ElementBuilder::label_at(std::string_view path) const {
    const auto found = labels_.find(path.substr(0, path.find(']') + 1));
    return found == labels_.end() ? std::string(path) : found->second;
}

}  // namespace slosh::importer
