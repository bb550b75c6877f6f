#pragma once

#include "slosh/draft/edits.h"

#include <filesystem>

namespace slosh {

/// A kind of thing that a designer can put on the board.
struct Stencil {
    std::string_view heading;
    std::string_view name;
    std::string_view list;
    std::string_view
        keys;  ///< As JSON. Where they have `at` it is put at a point, and otherwise it is drawn.
    std::string_view help;

    bool is_solid() const { return list == "walls" || list == "bodies" || list == "grates"; }
    bool is_drawn() const { return keys.find("\"at\"") == std::string_view::npos; }
};

std::span<const Stencil> stencils();

/// `form` is an object with a shape, or with `at`. `liquid` serves those that hold or ask for one.
Pick stamp(Node& root, const Stencil& stencil, const Node& form, const std::string& liquid);

/// A small level that can be won, with the name that suits its file, and a schema if there is one.
std::string starter_level(const std::filesystem::path& file, const std::filesystem::path& schema);

/// "pond" gives "pond.json". Throws an Error for a name that a level cannot have.
std::filesystem::path level_file_for(const std::string& name);

/// "my-pond.json" gives "My pond".
std::string title_for(const std::filesystem::path& file);

}  // namespace slosh
