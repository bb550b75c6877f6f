#pragma once

#include "slosh/draft/edits.h"

#include <filesystem>

namespace slosh {

/// An entry in the editor's palette: a template for an element that a designer can put on the board.
struct Stencil {
    std::string_view heading;
    std::string_view name;
    std::string_view list;
    std::string_view
        keys;  ///< JSON text. If it has `at`, the element is placed at a point; otherwise it is drawn.
    std::string_view help;

    bool is_solid() const { return list == "walls" || list == "bodies" || list == "grates"; }
    bool is_drawn() const { return keys.find("\"at\"") == std::string_view::npos; }
};

std::span<const Stencil> stencils();

/// Adds an element from a template. `geometry` is an object with a shape or with `at`. `liquid` is used by
/// the elements that hold or need a liquid.
Pick stamp(Node& root, const Stencil& stencil, const Node& form, const std::string& liquid);

/// Returns the text of a small level that can be won. It is named after its file, and refers to the schema if
/// one is given.
std::string starter_level(const std::filesystem::path& file, const std::filesystem::path& schema);

/// Turns "pond" into "pond.json". Throws an Error for a name that a level cannot have.
std::filesystem::path level_file_for(const std::string& name);

/// Turns "my-pond.json" into "My pond".
std::string title_for(const std::filesystem::path& file);

}  // namespace slosh
