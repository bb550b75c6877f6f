#pragma once

#include "importer/drawing.h"
#include "slosh/document/edits.h"

#include <set>

namespace slosh::importer {

/// Adds the shapes of a drawing to a level's JSON, each as the element that its role asks for.
class ElementBuilder {
public:
    /// `root` must have its size. Warnings go to the drawing.
    ElementBuilder(level::Node& root, Drawing& drawing, const Transform& to_board)
        : root_(root), drawing_(drawing), to_board_(to_board) {}

    void add(const DrawnShape& shape);

    /// Ties each end of a rope that lies on a body to that body. Call it once all shapes are added.
    void tie_ropes();

    /// Returns the label of the shape that an element came from, given a JSON path in it.
    std::string label_at(std::string_view path) const;

private:
    void add_part(const DrawnShape& shape, const level::Node& part);
    std::vector<level::Node> parts_of(const DrawnShape& shape) const;
    level::Node placement_of(const DrawnShape& shape) const;
    level::Node rope_along(const DrawnShape& shape) const;
    void set_colour(const DrawnShape& shape, level::Node& element);

    level::Node& root_;
    Drawing& drawing_;
    Transform to_board_;
    std::map<int, document::ElementRef> merged_elements_;
    std::map<std::string, std::string, std::less<>> labels_;  ///< By their paths in the level.
    std::set<std::string> wall_colours_;
};

}  // namespace slosh::importer
