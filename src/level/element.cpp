#include "slosh/level/element.h"

#include "slosh/base/pose.h"
#include "slosh/level/machines.h"
#include "slosh/level/shape_path.h"

#include <cmath>
#include <map>

namespace slosh::level {
namespace {

// Applies a Placement to the individual JSON values of an element.
class ElementTransform {
public:
    explicit ElementTransform(const Placement& placement)
        : placement_(placement),
          axis_aligned_(std::fmod(placement.degrees, 90) == 0),
          decimals_(axis_aligned_ ? 8 : 4) {}

    void apply_to_shape(Node& object) const {
        if (const std::vector<double> circle = object["circle"].as_numbers(); circle.size() == 3) {
            const DVec2 centre = transform_point({circle[0], circle[1]});
            object.set("circle", Node::numbers({centre.x, centre.y, circle[2]}));
        }
        for (const std::string_view key : {"polygon", "line", "path"}) apply_to_path(object.find(key));
        // The rect comes last, because it may become a polygon, which must not be transformed twice.
        if (Node* const value = object.find("rect")) apply_to_rect(*value);
    }

    void apply_to_path(Node* value) const {
        std::optional<geometry::Path> path = value != nullptr ? path_in(*value) : std::nullopt;
        if (!path) return;
        for (geometry::PathStep& step : *path) {
            step.to = placement_.transform_point(step.to);
            for (DVec2& handle : step.control_points()) handle = placement_.transform_point(handle);
            if (step.radii.x != step.radii.y) step.degrees = transform_angle(step.degrees);
            step.anticlockwise = step.anticlockwise != placement_.mirror;
        }
        store_path(*path, *value, decimals_);
    }

    void apply_to_point(Node* value) const {
        if (const std::optional<DVec2> at = value != nullptr ? value->as_point() : std::nullopt)
            value->assign(Node::of(transform_point(*at)));
    }

    void apply_to_vector(Node* value) const {
        if (const std::optional<DVec2> at = value != nullptr ? value->as_point() : std::nullopt)
            value->assign(Node::of(rounded(placement_.transform_direction(*at), decimals_)));
    }

    void apply_to_rotation(Node* value) const {
        if (const std::optional<double> amount = value != nullptr ? value->as_number() : std::nullopt;
            amount && placement_.mirror)
            value->assign(Node::of(-*amount + 0.0));
    }

    void apply_to_hinge(Node& joint) const {
        apply_to_point(joint.find("at"));
        if (const std::optional<DVec2> ends = joint["limits"].as_point(); ends && placement_.mirror)
            joint.set("limits", Node::of(DVec2(-ends->y, -ends->x) + 0.0));
        for (const std::string_view key : {"speed", "else"})
            apply_to_rotation(find_nested(joint, "motor", key));
    }

    void apply_to_copy(Node& element) const {
        const Placement before = Placement::from_copy(element);
        const double degrees = rounded(std::remainder(transform_angle(before.degrees), 360), decimals_);
        if (element.find("at") == nullptr) element.set("at", Node::of(transform_point(DVec2(0))));
        if (degrees != std::remainder(before.degrees, 360)) element.set("turn", Node::of(degrees));
        if (placement_.mirror) element.set("mirror", Node::flag(!before.mirror));
    }

    static Node* find_nested(Node& element, std::string_view outer, std::string_view key) {
        Node* const object = element.find(outer);
        return object != nullptr ? object->find(key) : nullptr;
    }

private:
    DVec2 transform_point(DVec2 point) const { return rounded(placement_.transform_point(point), decimals_); }
    double transform_angle(double degrees) const {
        return placement_.degrees + (placement_.mirror ? -degrees : degrees);
    }

    // A rect that is no longer axis-aligned becomes a polygon.
    void apply_to_rect(Node& value) const {
        const std::vector<double> numbers = value.as_numbers();
        if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0) return;
        const DVec2 low{numbers[0], numbers[1]};
        const DVec2 high = low + DVec2(numbers[2], numbers[3]);
        if (!axis_aligned_) {
            value.key = "polygon";
            store_path(geometry::rectangle_path(low, high), value, 8);
            return apply_to_path(&value);
        }
        value.assign(rect_between(transform_point(low), transform_point(high)));
    }

    Placement placement_;
    bool axis_aligned_;
    int decimals_;
};

}  // namespace

Placement Placement::about(DVec2 centre, double degrees, bool mirror) {
    return {centre - Placement{DVec2(0), degrees, mirror}.transform_direction(centre), degrees, mirror};
}

Placement Placement::from_copy(const Node& copy) {
    return {copy["at"].as_point().value_or(DVec2(0)), copy["turn"].as_number().value_or(0),
            copy["mirror"].as_flag()};
}

DVec2 Placement::transform_direction(DVec2 vector) const {
    const DVec2 axis = rounded(direction(to_radians(std::fmod(degrees, 360))), 14);
    return axis * (mirror ? -vector.x : vector.x) + perp(axis) * vector.y;
}

void transform_element(Node& element, const Placement& placement, double spacing) {
    const ElementTransform transform(placement);
    for_each_shape(element, [&](Node& object) { transform.apply_to_shape(object); });
    const bool rotates = std::fmod(placement.degrees, 360) != 0;
    if (rotates && element.find("stock") != nullptr && element.find("velocity") == nullptr)
        element.set("velocity", Node::of(DVec2(0, -Tap::default_speed * spacing)));

    for (Node* const point : {element.find("at"), element.find("from"), element.find("to"),
                              ElementTransform::find_nested(element, "from", "at"),
                              ElementTransform::find_nested(element, "to", "at")})
        transform.apply_to_point(point);
    for (Node* const line : {element.find("over"), ElementTransform::find_nested(element, "slide", "along")})
        transform.apply_to_path(line);
    if (rotates || placement.mirror) {
        for (Node* const vector : {element.find("push"), element.find("velocity"),
                                   ElementTransform::find_nested(element, "slide", "by"),
                                   ElementTransform::find_nested(element, "rail", "along")})
            transform.apply_to_vector(vector);
    }
    for (const std::string_view key : {"spin", "by"}) transform.apply_to_rotation(element.find(key));
    if (Node* const hinge = element.find("hinge")) transform.apply_to_hinge(*hinge);
    if (element.find("group") != nullptr) transform.apply_to_copy(element);
}

void for_each_reference(Node& element, const std::function<void(Node&, std::string_view)>& visit) {
    const auto visit_if_set = [&](Node* name, std::string_view list) {
        if (name != nullptr && !name->as_text().empty()) visit(*name, list);
    };
    for (const std::string_view key : {"when", "and", "or", "not", "latch", "delay", "reset"}) {
        Node* const names = element.find(key);
        visit_if_set(names, "signals");
        for (Node& name : names != nullptr ? names->items() : std::span<Node>())
            visit_if_set(&name, "signals");
    }
    for (const std::string_view key : {"body", "turned", "from", "to"})
        visit_if_set(element.find(key), "bodies");
    for (const std::string_view end : {"from", "to"})
        visit_if_set(ElementTransform::find_nested(element, end, "body"), "bodies");
    for (const std::string_view joint : {"hinge", "rail"})
        visit_if_set(ElementTransform::find_nested(element, joint, "on"), "bodies");
    visit_if_set(element.find("group"), "groups");
}

void rename_ids(std::span<Element> elements,
                const std::function<std::string(std::string_view, const std::string&)>& name_for) {
    std::map<std::pair<std::string_view, std::string>, std::string> names;
    for (Element& element : elements) {
        const std::string id = element.node["id"].as_text();
        if (!id.empty())
            element.node.set("id", Node::of(names[{element.list, id}] = name_for(element.list, id)));
    }
    for (Element& element : elements) {
        for_each_reference(element.node, [&](Node& name, std::string_view list) {
            if (const auto found = names.find({list, name.as_text()}); found != names.end())
                name.assign(Node::of(found->second));
        });
    }
}

}  // namespace slosh::level
