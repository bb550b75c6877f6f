#include "slosh/level/element.h"

#include "slosh/base/pose.h"
#include "slosh/level/limits.h"
#include "slosh/level/shape_path.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace slosh::level {
namespace {

// Applies a Placement to the individual JSON values of an element.
class ElementTransform {
public:
    explicit ElementTransform(const Placement& placement) : placement_(placement) {}

    void apply(const KeyDef& def, Node& value) const {
        if (value.is_object()) add_defaults_that_change(def, value);
        if (def.has_shape) for_each_shape(value, [&](Node& object) { apply_to_shape(object); });
        if (def.type == KeyDef::Type::path_data) apply_to_path(&value);
        if (def.is_rotation && placement_.mirror) reverse_rotation(def, value);
        const std::optional<DVec2> point = value.as_point();
        if (point && def.type == KeyDef::Type::position) value.assign(Node::of(transform_point(*point)));
        if (point && def.type == KeyDef::Type::vector && (placement_.rotates() || placement_.mirror))
            value.assign(Node::of(rounded(placement_.transform_direction(*point), placement_.decimals())));
        if (def.unit == "m" && def.type != KeyDef::Type::position) scale_numbers(&value, placement_.scale);
        if (def.unit == "m²") scale_numbers(&value, square(placement_.scale));
    }

private:
    void scale_numbers(Node* value, double factor) const {
        if (value == nullptr || factor == 1) return;
        if (const std::optional<double> number = value->as_number())
            value->assign(Node::of(rounded(*number * factor, placement_.decimals())));
        for (Node& item : value->items()) scale_numbers(&item, factor);
    }

    // An absent key must be written out if the transform would change its default. It is then transformed in
    // its turn.
    void add_defaults_that_change(const KeyDef& def, Node& object) const {
        for (const KeyDef& key : def.children) {
            if (!key.default_value || object.find(key.name) != nullptr) continue;
            Node changed = *key.default_value;
            apply(key, changed);
            if (changed.number != key.default_value->number ||
                changed.as_numbers() != key.default_value->as_numbers())
                object.set(key.name, *key.default_value);
        }
    }

    void apply_to_shape(Node& object) const {
        if (const std::vector<double> circle = object["circle"].as_numbers(); circle.size() == 3) {
            const DVec2 centre = transform_point({circle[0], circle[1]});
            object.set("circle", Node::numbers({centre.x, centre.y, circle[2]}));
            scale_numbers(&object.find("circle")->children[2], placement_.scale);
        }
        scale_numbers(object.find("width"), placement_.scale);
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
            if (step.radii.x != step.radii.y) step.degrees = placement_.transform_angle(step.degrees);
            step.radii *= placement_.scale;
            step.anticlockwise = step.anticlockwise != placement_.mirror;
        }
        store_path(*path, *value, placement_.decimals());
    }

    // The value is an angle, a pair of them as [least, most], or a flag such as "clockwise".
    static void reverse_rotation(const KeyDef& def, Node& value) {
        if (def.type == KeyDef::Type::flag) return value.assign(Node::flag(!value.as_flag()));
        if (const std::optional<double> angle = value.as_number()) value.assign(Node::of(-*angle + 0.0));
        if (const std::optional<DVec2> ends = value.as_point())
            value.assign(Node::of(DVec2(-ends->y, -ends->x) + 0.0));
    }

    DVec2 transform_point(DVec2 point) const {
        return rounded(placement_.transform_point(point), placement_.decimals());
    }

    // A rect that is no longer axis-aligned becomes a polygon.
    void apply_to_rect(Node& value) const {
        const std::vector<double> numbers = value.as_numbers();
        if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0) return;
        const DVec2 low{numbers[0], numbers[1]};
        const DVec2 high = low + DVec2(numbers[2], numbers[3]);
        if (!placement_.is_axis_aligned()) {
            value.key = "polygon";
            store_path(geometry::rectangle_path(low, high), value, 8);
            return apply_to_path(&value);
        }
        value.assign(rect_between(transform_point(low), transform_point(high)));
    }

    Placement placement_;
};

// Calls `visit(def, value)` for the value and for each described value inside it.
template <class Visit>
void for_each_value(const KeyDef& any_form, Node& value, const Visit& visit) {
    const KeyDef& def = any_form.form_of(value);
    visit(def, value);
    for (const KeyDef& child : def.children) {
        if (def.type == KeyDef::Type::list) {
            for (Node& item : value.items()) for_each_value(child, item, visit);
        } else if (Node* const member = value.find(child.name)) {
            for_each_value(child, *member, visit);
        }
    }
}

}  // namespace

Placement Placement::about(DVec2 centre, double degrees, bool mirror, double scale) {
    return {centre - Placement{DVec2(0), degrees, mirror, scale}.transform_point(centre), degrees, mirror,
            scale};
}

Placement Placement::from_copy(const Node& copy) {
    return {copy["at"].as_point().value_or(DVec2(0)), copy["turn"].as_number().value_or(0),
            copy["mirror"].as_flag(),
            std::clamp(copy["scale"].as_number().value_or(1), 1 / limits::copy_scale, limits::copy_scale)};
}

Placement Placement::inverse() const {
    Placement back{DVec2(0), mirror ? degrees : -degrees, mirror, 1 / scale};
    back.offset = -back.transform_point(offset);
    return back;
}

DVec2 Placement::transform_direction(DVec2 vector) const {
    const DVec2 axis = rounded(direction(to_radians(std::fmod(degrees, 360))), 14);
    return axis * (mirror ? -vector.x : vector.x) + perp(axis) * vector.y;
}

void transform_value(const KeyDef& def, Node& value, const Placement& placement) {
    const ElementTransform transform(placement);
    for_each_value(def, value, [&](const KeyDef& key, Node& part) { transform.apply(key, part); });
}

void transform_element(std::string_view list, Node& element, const Placement& placement, double spacing) {
    const ElementDef& def = element_def(list);
    transform_value(def.item(), element, placement);
    if (def.finish_transform != nullptr) def.finish_transform(element, placement, spacing);
}

void for_each_reference(std::string_view list, Node& element,
                        const std::function<void(Node&, std::string_view)>& visit) {
    for_each_value(element_def(list).item(), element, [&](const KeyDef& key, Node& value) {
        if (key.type == KeyDef::Type::reference && !value.as_text().empty()) visit(value, key.target);
    });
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
        for_each_reference(element.list, element.node, [&](Node& name, std::string_view list) {
            if (const auto found = names.find({list, name.as_text()}); found != names.end())
                name.assign(Node::of(found->second));
        });
    }
}

}  // namespace slosh::level
