#pragma once

#include <string>
#include <string_view>

namespace slosh::importer::svg {

/// The kind of element that a shape becomes. It follows from the names of the shape and its layers.
struct Role {
    std::string_view list = "walls";
    bool named = false;
    std::string liquid;
    std::string id;

    /// Shapes with the same number form one goal or body. With 0, each shape stands alone.
    int merge_group = 0;

    /// Returns the role of a child of the SVG element that has this role. `number` identifies the child.
    Role for_child(std::string_view name, int number, bool is_layer) const;
};

}  // namespace slosh::importer::svg
