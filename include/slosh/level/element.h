#pragma once

#include "slosh/level/element_def.h"

#include <cmath>
#include <functional>

// An element is one item of a level, such as a wall or a tap. These functions work on its JSON.

namespace slosh::level {

/// A transform that first scales and mirrors left and right, then rotates anticlockwise, and then translates.
struct Placement {
    DVec2 offset{0};
    double degrees = 0;
    bool mirror = false;
    double scale = 1;

    static Placement about(DVec2 centre, double degrees, bool mirror, double scale = 1);
    static Placement from_copy(const Node& copy);
    Placement inverse() const;

    DVec2 transform_direction(DVec2 vector) const;
    DVec2 transform_point(DVec2 point) const { return scale * transform_direction(point) + offset; }
    double transform_angle(double angle) const { return degrees + (mirror ? -angle : angle); }

    bool rotates() const { return std::fmod(degrees, 360) != 0; }
    bool is_axis_aligned() const { return std::fmod(degrees, 90) == 0; }

    /// Returns the number of decimal places that transformed values keep. Only an oblique turn or a scale
    /// loses any.
    int decimals() const { return is_axis_aligned() && scale == 1 ? 8 : 4; }
};

/// Transforms each position, length, vector, rotation and shape in a described value.
void transform_value(const KeyDef& def, Node& value, const Placement& placement);

/// Transforms an element, including its joints, its vectors and its directions of rotation. Malformed values
/// are left unchanged.
void transform_element(std::string_view list, Node& element, const Placement& placement, double spacing);

/// Calls `visit(id, list_referred_to)` for each id by which this element refers to another.
void for_each_reference(std::string_view list, Node& element,
                        const std::function<void(Node&, std::string_view)>& visit);

/// The JSON of one element, and the name of the list that it belongs in.
struct Element {
    std::string_view list;
    Node node;  ///< Its `key` holds the JSON path that it came from.
};

/// Replaces each element's id with `name_for(list, id)`, and updates the references between the elements.
void rename_ids(std::span<Element> elements,
                const std::function<std::string(std::string_view, const std::string&)>& name_for);

/// Returns the elements that a level's `copies` put on the board. Invalid copies are skipped.
std::vector<Element> elements_in_copies(const Node& root, double spacing);

}  // namespace slosh::level
