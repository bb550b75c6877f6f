#pragma once

#include "slosh/document/edits.h"

#include <filesystem>

namespace slosh::document {

/// An entry in the editor's palette: a template for an element that a designer can put on the board.
struct ElementTemplate {
    std::string_view category;
    std::string_view name;
    std::string_view list;
    std::string_view
        json;  ///< JSON text. If it has `at`, the element is placed at a point; otherwise it is drawn.
    std::string_view help;

    bool is_solid() const { return list == "walls" || list == "bodies" || list == "grates"; }
    bool is_drawn() const { return json.find("\"at\"") == std::string_view::npos; }
};

std::span<const ElementTemplate> element_templates();

/// Adds an element from a template. `geometry` is an object with a shape or with `at`. `liquid` is used by
/// the elements that hold or need a liquid.
ElementRef place(level::Node& root, const ElementTemplate& element_template, const level::Node& geometry,
                 const std::string& liquid);

/// Returns the text of a small level that can be won. It is named after its file, and refers to the schema if
/// one is given.
std::string starter_level(const std::filesystem::path& file, const std::filesystem::path& schema);

/// Turns "pond" into "pond.json". Throws an Error for a name that a level cannot have.
std::filesystem::path level_file_for(const std::string& name);

/// Turns "my-pond.json" into "My pond".
std::string title_for(const std::filesystem::path& file);

}  // namespace slosh::document
