#include "slosh/document/handles.h"

#include "slosh/base/trig.h"
#include "slosh/level/element_def.h"
#include "slosh/level/machines.h"
#include "slosh/level/shape_path.h"

#include <algorithm>

namespace slosh::document {
namespace {

using HandleKind = Handle::Kind;
using StepKind = geometry::PathStep::Kind;

constexpr int handle_decimals = 4;
constexpr double min_size = 0.01;
constexpr double push_arrow_scale = 0.05;  // The length of an arrow per m/s² of push.
constexpr double velocity_arrow_scale = 0.4;

level::Node length_node(double length) {
    return level::Node::of(rounded(std::max(length, min_size), 3));
}

// In a closed subpath, the first and last steps end at the same point. Given one of them, this returns the
// other. For any other step it returns `index`.
std::size_t coincident_step(const geometry::Path& path, std::size_t index) {
    std::size_t first = index;
    while (path[first].kind != StepKind::move) --first;
    std::size_t last = index;
    while (last + 1 < path.size() && path[last + 1].kind != StepKind::move &&
           path[last + 1].kind != StepKind::close)
        ++last;
    if (path[first].to != path[last].to) return index;
    return index == first ? last : index == last ? first : index;
}

DVec2* control_after(geometry::Path& path, std::size_t index) {
    return index + 1 < path.size() && path[index + 1].kind == StepKind::cubic
               ? path[index + 1].controls.data()
               : nullptr;
}

DVec2* control_before(geometry::Path& path, std::size_t index) {
    return path[index].kind == StepKind::cubic ? &path[index].controls[1] : nullptr;
}

void move_point(geometry::Path& path, std::size_t index, DVec2 to) {
    const auto move_step = [&](std::size_t i) {
        for (DVec2* const control : {control_before(path, i), control_after(path, i)}) {
            if (control != nullptr) *control += to - path[i].to;
        }
        path[i].to = to;
    };
    move_step(coincident_step(path, index));
    move_step(index);
}

// Moves a control point. If the join was smooth, the opposite control point turns to keep it smooth.
void move_control(geometry::Path& path, std::size_t index, std::size_t which, DVec2 to) {
    const std::size_t point = which == 0 ? index - 1 : index;
    const std::size_t coincident = coincident_step(path, point);
    DVec2& control = path[index].controls.at(which);
    DVec2* const other = path[index].kind != StepKind::cubic ? nullptr
                         : which == 0                        ? control_before(path, coincident)
                                                             : control_after(path, coincident);
    const DVec2 at = path[point].to;
    if (other != nullptr && to != at &&
        glm::dot(control - at, at - *other) > 0.999 * glm::distance(control, at) * glm::distance(*other, at))
        *other = at + glm::normalize(at - to) * glm::distance(*other, at);
    control = to;
}

// Makes the step a circular arc through the given point. The radius is that of the circumcircle.
void bend_arc_through(DVec2 from, geometry::PathStep& step, DVec2 through) {
    const DVec2 a = from - through;
    const DVec2 b = step.to - through;
    if (std::abs(cross(a, b)) < 1e-4 * glm::dot(a - b, a - b)) return;
    step.radii = DVec2(glm::length(a) * glm::length(b) * glm::distance(a, b) / (2 * std::abs(cross(a, b))));
    step.large_arc = glm::dot(a, b) > 0;
    step.anticlockwise = cross(a, b) < 0;
}

// Splits a segment in the middle by de Casteljau's algorithm, and moves the new point to `to`. An arc is
// reshaped instead.
void split_segment(geometry::Path& path, std::size_t index, DVec2 to) {
    const DVec2 from = path[index - 1].to;
    geometry::PathStep& step = path[index];
    if (step.kind == StepKind::arc) return bend_arc_through(from, step, to);
    if (step.kind == StepKind::quadratic) step = geometry::to_cubics({{StepKind::move, from}, step}).back();
    geometry::PathStep first{step.kind == StepKind::cubic ? StepKind::cubic : StepKind::line,
                             geometry::point_along(from, step, 0.5)};
    const DVec2 between = (step.controls[0] + step.controls[1]) / 2.0;
    first.controls[0] = (from + step.controls[0]) / 2.0;
    first.controls[1] = (first.controls[0] + between) / 2.0;
    step.controls[1] = (step.controls[1] + step.to) / 2.0;
    step.controls[0] = (between + step.controls[1]) / 2.0;
    path.insert(path.begin() + static_cast<std::ptrdiff_t>(index), first);
    move_point(path, index, to);
}

void remove_point(geometry::Path& path, std::size_t index) {
    const bool ends = index + 1 == path.size() || path[index + 1].kind == StepKind::move;
    if (!ends && path[index].kind == StepKind::move) {
        if (path[index + 1].kind == StepKind::close) return;
        move_point(path, index, path[index + 1].to);
        ++index;
    } else if (DVec2* const control = control_after(path, index);
               control != nullptr && path[index].kind == StepKind::cubic) {
        *control = path[index].controls[0];
    }
    path.erase(path.begin() + static_cast<std::ptrdiff_t>(index));
}

// Collects the handles of one element.
class HandleBuilder {
public:
    std::vector<Handle> handles;

    void add_shape_handles(level::Node& object) {
        if (const std::vector<double> sides = object["rect"].as_numbers(); sides.size() == 4)
            add_rect_handles(object, {sides[0], sides[1]}, {sides[2], sides[3]});
        if (const std::vector<double> circle = object["circle"].as_numbers(); circle.size() == 3)
            add_radius_handle({circle[0], circle[1]}, circle[2], [&object](level::Node value) {
                object.find("circle")->children[2].assign(std::move(value));
            });
        add_path_handles(object.find("polygon"), 3);
        add_path_handles(object.find("line"), 2);
        add_path_handles(object.find("path"), 2);
        add_width_handle(object);
    }

    // At least `min_points` points must remain. A value of 3 also means that a list of points is closed.
    void add_path_handles(level::Node* value, std::size_t min_points) {
        const std::optional<geometry::Path> read =
            value != nullptr ? level::path_in(*value, min_points == 3) : std::nullopt;
        if (!read) return;
        const auto path = std::make_shared<geometry::Path>(*read);
        const auto make_edit = [=](auto change) {
            return [=](auto... to) {
                change(*path, to...);
                level::store_path(*path, *value, handle_decimals);
            };
        };
        const bool can_remove = path->size() - (path->back().kind == StepKind::close ? 1 : 0) > min_points;
        for (std::size_t i = 0; i < path->size(); ++i) {
            geometry::PathStep& step = (*path)[i];
            const DVec2 from = (*path)[std::max<std::size_t>(i, 1) - 1].to;
            if (step.kind != StepKind::close) {
                handles.push_back(
                    {HandleKind::point, step.to,
                     make_edit([i](geometry::Path& steps, DVec2 to) { move_point(steps, i, to); })});
                if (can_remove)
                    handles.back().remove = make_edit([i](geometry::Path& steps) { remove_point(steps, i); });
            }
            for (std::size_t k = 0; k < step.control_points().size(); ++k)
                handles.push_back(
                    {HandleKind::control, step.controls.at(k),
                     make_edit([i, k](geometry::Path& steps, DVec2 to) { move_control(steps, i, k, to); }),
                     k == 0 ? from : step.to});
            if (step.kind != StepKind::move && from != step.to)
                handles.push_back(
                    {step.kind == StepKind::arc ? HandleKind::control : HandleKind::midpoint,
                     geometry::point_along(from, step, 0.5),
                     make_edit([i](geometry::Path& steps, DVec2 to) { split_segment(steps, i, to); })});
        }
    }

    void add_point_handle(level::Node* value) {
        if (const std::optional<DVec2> at = value != nullptr ? value->as_point() : std::nullopt)
            handles.push_back(
                {HandleKind::point, *at, [value](DVec2 to) { value->assign(level::Node::of(to)); }});
    }

    void add_arrow_handle(level::Node* owner, std::string_view key, DVec2 from, double scale,
                          std::optional<DVec2> default_vector = std::nullopt) {
        if (owner == nullptr) return;
        const std::optional<DVec2> vector =
            owner->find(key) != nullptr ? (*owner)[key].as_point() : default_vector;
        if (vector)
            handles.push_back(
                {HandleKind::arrow, from + *vector * scale,
                 [=](DVec2 to) { owner->set(key, level::Node::of(rounded((to - from) / scale, 2))); }, from});
    }

    void add_radius_handle(DVec2 centre, double size, const std::function<void(level::Node)>& set) {
        handles.push_back({HandleKind::size, centre + DVec2(size, 0),
                           [=](DVec2 to) { set(length_node(glm::distance(to, centre))); }});
    }

private:
    void add_rect_handles(level::Node& object, DVec2 low, DVec2 size) {
        for (const DVec2 fraction : {DVec2(0, 0), DVec2(1, 0), DVec2(1, 1), DVec2(0, 1), DVec2(0.5, 0),
                                     DVec2(1, 0.5), DVec2(0.5, 1), DVec2(0, 0.5)}) {
            const auto drag = [&object, low, size, fraction](DVec2 to) {
                DVec2 first = low;
                DVec2 last = low + size;
                for (int axis = 0; axis < 2; ++axis) {
                    if (fraction[axis] != 0.5) (fraction[axis] == 0 ? first : last)[axis] = to[axis];
                }
                object.set("rect", level::rect_between(first, last));
            };
            handles.push_back({HandleKind::size, low + size * fraction, drag});
        }
    }

    void add_width_handle(level::Node& object) {
        const std::optional<level::ShapePath> shape_path = level::shape_path_in(object);
        if (!shape_path || shape_path->width == 0 || shape_path->path.size() < 2) return;
        const auto at = [&](double fraction) {
            return geometry::point_along(shape_path->path[0].to, shape_path->path[1], fraction);
        };
        if (at(0.26) == at(0.25)) return;
        const DVec2 side = perp(glm::normalize(at(0.26) - at(0.25)));
        handles.push_back({HandleKind::size, at(0.25) + side * shape_path->width / 2.0,
                           [&object, side, midpoint = at(0.25)](DVec2 to) {
                               object.set("width", length_node(2 * std::abs(glm::dot(to - midpoint, side))));
                           }});
    }
};

}  // namespace

std::vector<Handle> handles_of(std::string_view list, level::Node& element, DVec2 centre, double spacing) {
    HandleBuilder builder;
    level::for_each_shape(element, [&](level::Node& object) { builder.add_shape_handles(object); });
    const DVec2 at = element["at"].as_point().value_or(centre);
    for (const level::KeyDef& key : level::element_def(list).item().children) {
        if (const std::optional<double> size = element[key.name].as_number(); size && key.is_radius)
            builder.add_radius_handle(
                at, *size, [&element, &key](level::Node value) { element.set(key.name, std::move(value)); });
        // The whole element is dragged by its `at`, so that needs no handle.
        if (key.type == level::KeyDef::Type::position && key.name != "at")
            builder.add_point_handle(element.find(key.name));
        if (key.type != level::KeyDef::Type::vector) continue;
        const std::optional<DVec2> unless_given =
            list == "taps" ? std::optional(DVec2(0, -level::Tap::default_speed * spacing)) : std::nullopt;
        builder.add_arrow_handle(&element, key.name, at,
                                 key.unit == "m/s²" ? push_arrow_scale : velocity_arrow_scale, unless_given);
    }
    for (const std::string_view key : {"from", "to", "hinge"}) {
        level::Node* const value = element.find(key);
        builder.add_point_handle(value != nullptr && value->is_object() ? value->find("at") : value);
    }
    if (level::Node* const hinge = element.find("hinge");
        hinge != nullptr && hinge->is_object() && hinge->find("at") == nullptr)
        builder.handles.push_back(
            {HandleKind::point, centre, [hinge](DVec2 to) { hinge->set("at", level::Node::of(to)); }});
    builder.add_path_handles(element.find("over"), 0);
    if (element.find("from") != nullptr && element["over"].items().size() < 2) {
        const auto add_pulley = [&element](DVec2 to) {
            if (!element["over"].is_list()) element.set("over", level::Node::list());
            element.find("over")->children.push_back(level::Node::of(to));
        };
        builder.handles.push_back({HandleKind::midpoint, centre, add_pulley});
    }
    if (level::Node* const slide = element.find("slide")) builder.add_path_handles(slide->find("along"), 2);
    builder.add_arrow_handle(element.find("slide"), "by", centre, 1);
    builder.add_arrow_handle(element.find("rail"), "along", centre, 1);
    return std::move(builder.handles);
}

void convert_to_curves(level::Node& element) {
    level::for_each_shape(element, [](level::Node& object) {
        const std::optional<level::ShapePath> shape_path = level::shape_path_in(object);
        if (!shape_path) return;
        geometry::Path curves;
        for (const geometry::PathStep& step : geometry::to_cubics(shape_path->path)) {
            const DVec2 from = curves.empty() ? step.to : curves.back().to;
            const bool straight =
                (step.kind == StepKind::line || step.kind == StepKind::close) && from != step.to;
            if (straight)
                curves.push_back({StepKind::cubic,
                                  step.to,
                                  {glm::mix(from, step.to, 1.0 / 3), glm::mix(from, step.to, 2.0 / 3)}});
            if (!straight || step.kind == StepKind::close) curves.push_back(step);
        }
        for (const std::string_view key : level::shape_keys) {
            if (level::Node* const value = object.find(key)) value->key = "path";
        }
        level::store_path(curves, object.set("path", level::Node::of("")), 3);
    });
}

}  // namespace slosh::document
