#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace slosh::document {
struct ElementTemplate;
}  // namespace slosh::document

namespace slosh::importer {

/// The kind of element that a shape becomes. It follows from the names of the shape and its layers.
struct Role {
    std::string_view list = "walls";
    bool named = false;
    std::string liquid;
    std::string id;
    const document::ElementTemplate* palette = nullptr;  ///< It gives the element its first keys.
    bool is_in_front = false;                            ///< This is for decor.

    /// Shapes with the same number form one goal or body. With 0, each shape stands alone.
    int merge_group = 0;

    /// Returns the role of a child of the SVG element that has this role. `number` identifies the child.
    Role for_child(std::string_view name, int number, bool is_layer) const;

    /// Returns the role that a class or a layer of a Tiled map gives, if its name means anything. Besides the
    /// words of a drawing, it may be any button of the editor's palette.
    std::optional<Role> for_class(std::string_view name) const;

    static bool is_meaningful(std::string_view name);
};

}  // namespace slosh::importer
