#include "slosh/draft/handles.h"

#include "slosh/core/trig.h"
#include "slosh/level/figure.h"
#include "slosh/level/machines.h"

#include <algorithm>

namespace slosh {
namespace {

using Grip = Handle::Kind;
using Leg = PathStep::Kind;

constexpr int handle_decimals = 4;
constexpr double least_size = 0.01;
constexpr double metres_a_push = 0.05;  // The length of an arrow per m/s² of push.
constexpr double metres_a_speed = 0.4;

Node measure(double length) {
    return Node::of(rounded(std::max(length, least_size), 3));
}

// In a closed subpath, the first and last steps end at the same point. Given one of them, this returns the
// other. For any other step it returns `index`.
std::size_t twin_of(const Path& path, std::size_t index) {
    std::size_t first = index;
    while (path[first].kind != Leg::move) --first;
    std::size_t last = index;
    while (last + 1 < path.size() && path[last + 1].kind != Leg::move && path[last + 1].kind != Leg::close)
        ++last;
    if (path[first].to != path[last].to) return index;
    return index == first ? last : index == last ? first : index;
}

DVec2* bend_after(Path& path, std::size_t index) {
    return index + 1 < path.size() && path[index + 1].kind == Leg::cubic ? path[index + 1].bends.data()
                                                                         : nullptr;
}

DVec2* bend_before(Path& path, std::size_t index) {
    return path[index].kind == Leg::cubic ? &path[index].bends[1] : nullptr;
}

void move_point(Path& path, std::size_t index, DVec2 to) {
    const auto one = [&](std::size_t i) {
        for (DVec2* const bend : {bend_before(path, i), bend_after(path, i)}) {
            if (bend != nullptr) *bend += to - path[i].to;
        }
        path[i].to = to;
    };
    one(twin_of(path, index));
    one(index);
}

// Moves a control point. If the join was smooth, the opposite control point turns to keep it smooth.
void move_bend(Path& path, std::size_t index, std::size_t which, DVec2 to) {
    const std::size_t point = which == 0 ? index - 1 : index;
    const std::size_t twin = twin_of(path, point);
    DVec2& bend = path[index].bends.at(which);
    DVec2* const other = path[index].kind != Leg::cubic ? nullptr
                         : which == 0                   ? bend_before(path, twin)
                                                        : bend_after(path, twin);
    const DVec2 at = path[point].to;
    if (other != nullptr && to != at &&
        glm::dot(bend - at, at - *other) > 0.999 * glm::distance(bend, at) * glm::distance(*other, at))
        *other = at + glm::normalize(at - to) * glm::distance(*other, at);
    bend = to;
}

// Makes the step a circular arc through the given point. The radius is that of the circumcircle.
void bulge(DVec2 from, PathStep& step, DVec2 through) {
    const DVec2 a = from - through;
    const DVec2 b = step.to - through;
    if (std::abs(cross(a, b)) < 1e-4 * glm::dot(a - b, a - b)) return;
    step.radii = DVec2(glm::length(a) * glm::length(b) * glm::distance(a, b) / (2 * std::abs(cross(a, b))));
    step.large = glm::dot(a, b) > 0;
    step.anticlockwise = cross(a, b) < 0;
}

// Splits a segment in the middle by de Casteljau's algorithm, and moves the new point to `to`. An arc is
// reshaped instead.
void split(Path& path, std::size_t index, DVec2 to) {
    const DVec2 from = path[index - 1].to;
    PathStep& step = path[index];
    if (step.kind == Leg::arc) return bulge(from, step, to);
    if (step.kind == Leg::quadratic) step = in_cubics({{Leg::move, from}, step}).back();
    PathStep first{step.kind == Leg::cubic ? Leg::cubic : Leg::line, point_along(from, step, 0.5)};
    const DVec2 between = (step.bends[0] + step.bends[1]) / 2.0;
    first.bends[0] = (from + step.bends[0]) / 2.0;
    first.bends[1] = (first.bends[0] + between) / 2.0;
    step.bends[1] = (step.bends[1] + step.to) / 2.0;
    step.bends[0] = (between + step.bends[1]) / 2.0;
    path.insert(path.begin() + static_cast<std::ptrdiff_t>(index), first);
    move_point(path, index, to);
}

void remove_point(Path& path, std::size_t index) {
    const bool ends = index + 1 == path.size() || path[index + 1].kind == Leg::move;
    if (!ends && path[index].kind == Leg::move) {
        if (path[index + 1].kind == Leg::close) return;
        move_point(path, index, path[index + 1].to);
        ++index;
    } else if (DVec2* const bend = bend_after(path, index);
               bend != nullptr && path[index].kind == Leg::cubic) {
        *bend = path[index].bends[0];
    }
    path.erase(path.begin() + static_cast<std::ptrdiff_t>(index));
}

// Collects the handles of one element.
class Grips {
public:
    std::vector<Handle> all;

    void shape(Node& object) {
        if (const std::vector<double> sides = object["rect"].as_numbers(); sides.size() == 4)
            rect(object, {sides[0], sides[1]}, {sides[2], sides[3]});
        if (const std::vector<double> circle = object["circle"].as_numbers(); circle.size() == 3)
            radius({circle[0], circle[1]}, circle[2],
                   [&object](Node value) { object.find("circle")->children[2].assign(std::move(value)); });
        line(object.find("polygon"), 3);
        line(object.find("line"), 2);
        line(object.find("path"), 2);
        width(object);
    }

    // At least `min_points` points must remain. A value of 3 also means that a list of points is closed.
    void line(Node* value, std::size_t fewest) {
        const std::optional<Path> read = value != nullptr ? path_in(*value, fewest == 3) : std::nullopt;
        if (!read) return;
        const auto path = std::make_shared<Path>(*read);
        const auto changing = [=](auto change) {
            return [=](auto... to) {
                change(*path, to...);
                store(*path, *value, handle_decimals);
            };
        };
        const bool spare = path->size() - (path->back().kind == Leg::close ? 1 : 0) > fewest;
        for (std::size_t i = 0; i < path->size(); ++i) {
            PathStep& step = (*path)[i];
            const DVec2 from = (*path)[std::max<std::size_t>(i, 1) - 1].to;
            if (step.kind != Leg::close) {
                all.push_back({Grip::point, step.to,
                               changing([i](Path& steps, DVec2 to) { move_point(steps, i, to); })});
                if (spare) all.back().remove = changing([i](Path& steps) { remove_point(steps, i); });
            }
            for (std::size_t k = 0; k < step.handles().size(); ++k)
                all.push_back({Grip::bend, step.bends.at(k),
                               changing([i, k](Path& steps, DVec2 to) { move_bend(steps, i, k, to); }),
                               k == 0 ? from : step.to});
            if (step.kind != Leg::move && from != step.to)
                all.push_back({step.kind == Leg::arc ? Grip::bend : Grip::middle,
                               point_along(from, step, 0.5),
                               changing([i](Path& steps, DVec2 to) { split(steps, i, to); })});
        }
    }

    void point(Node* value) {
        if (const std::optional<DVec2> at = value != nullptr ? value->as_point() : std::nullopt)
            all.push_back({Grip::point, *at, [value](DVec2 to) { value->assign(Node::of(to)); }});
    }

    void arrow(Node* owner, std::string_view key, DVec2 from, double scale,
               std::optional<DVec2> usual = std::nullopt) {
        if (owner == nullptr) return;
        const std::optional<DVec2> way = owner->find(key) != nullptr ? (*owner)[key].as_point() : usual;
        if (way)
            all.push_back({Grip::arrow, from + *way * scale,
                           [=](DVec2 to) { owner->set(key, Node::of(rounded((to - from) / scale, 2))); },
                           from});
    }

    void radius(DVec2 centre, double size, const std::function<void(Node)>& set) {
        all.push_back({Grip::size, centre + DVec2(size, 0),
                       [=](DVec2 to) { set(measure(glm::distance(to, centre))); }});
    }

private:
    void rect(Node& object, DVec2 low, DVec2 size) {
        for (const DVec2 share : {DVec2(0, 0), DVec2(1, 0), DVec2(1, 1), DVec2(0, 1), DVec2(0.5, 0),
                                  DVec2(1, 0.5), DVec2(0.5, 1), DVec2(0, 0.5)}) {
            const auto drag = [&object, low, size, share](DVec2 to) {
                DVec2 first = low;
                DVec2 last = low + size;
                for (int axis = 0; axis < 2; ++axis) {
                    if (share[axis] != 0.5) (share[axis] == 0 ? first : last)[axis] = to[axis];
                }
                object.set("rect", rect_between(first, last));
            };
            all.push_back({Grip::size, low + size * share, drag});
        }
    }

    void width(Node& object) {
        const std::optional<ShapePath> figure = figure_in(object);
        if (!figure || figure->width == 0 || figure->path.size() < 2) return;
        const auto at = [&](double share) { return point_along(figure->path[0].to, figure->path[1], share); };
        if (at(0.26) == at(0.25)) return;
        const DVec2 side = left_of(glm::normalize(at(0.26) - at(0.25)));
        all.push_back(
            {Grip::size, at(0.25) + side * figure->width / 2.0, [&object, side, middle = at(0.25)](DVec2 to) {
                 object.set("width", measure(2 * std::abs(glm::dot(to - middle, side))));
             }});
    }
};

}  // namespace

std::vector<Handle> handles_of(Node& thing, DVec2 centre, double spacing) {
    Grips grips;
    for_each_shape(thing, [&](Node& object) { grips.shape(object); });
    const DVec2 at = thing["at"].as_point().value_or(centre);
    for (const std::string_view key : {"reach", "radius"}) {
        if (const std::optional<double> size = thing[key].as_number())
            grips.radius(at, *size, [&thing, key](Node value) { thing.set(key, std::move(value)); });
    }
    for (const std::string_view key : {"from", "to", "hinge"}) {
        Node* const value = thing.find(key);
        grips.point(value != nullptr && value->is_object() ? value->find("at") : value);
    }
    if (Node* const hinge = thing.find("hinge");
        hinge != nullptr && hinge->is_object() && hinge->find("at") == nullptr)
        grips.all.push_back({Grip::point, centre, [hinge](DVec2 to) { hinge->set("at", Node::of(to)); }});
    grips.line(thing.find("over"), 0);
    if (thing.find("from") != nullptr && thing["over"].items().size() < 2) {
        const auto add_pulley = [&thing](DVec2 to) {
            if (!thing["over"].is_list()) thing.set("over", Node::list());
            thing.find("over")->children.push_back(Node::of(to));
        };
        grips.all.push_back({Grip::middle, centre, add_pulley});
    }
    if (Node* const slide = thing.find("slide")) grips.line(slide->find("along"), 2);
    grips.arrow(thing.find("slide"), "by", centre, 1);
    grips.arrow(thing.find("rail"), "along", centre, 1);
    grips.arrow(&thing, "push", centre, metres_a_push);
    grips.arrow(
        &thing, "velocity", at, metres_a_speed,
        thing.find("stock") != nullptr ? std::optional(DVec2(0, -Tap::usual_speed * spacing)) : std::nullopt);
    return std::move(grips.all);
}

void make_curves(Node& thing) {
    for_each_shape(thing, [](Node& object) {
        const std::optional<ShapePath> figure = figure_in(object);
        if (!figure) return;
        Path curves;
        for (const PathStep& step : in_cubics(figure->path)) {
            const DVec2 from = curves.empty() ? step.to : curves.back().to;
            const bool straight = (step.kind == Leg::line || step.kind == Leg::close) && from != step.to;
            if (straight)
                curves.push_back({Leg::cubic,
                                  step.to,
                                  {glm::mix(from, step.to, 1.0 / 3), glm::mix(from, step.to, 2.0 / 3)}});
            if (!straight || step.kind == Leg::close) curves.push_back(step);
        }
        for (const std::string_view key : shape_keys) {
            if (Node* const value = object.find(key)) value->key = "path";
        }
        store(curves, object.set("path", Node::of("")), 3);
    });
}

}  // namespace slosh
