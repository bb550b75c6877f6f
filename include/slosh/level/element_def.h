#pragma once

#include "slosh/level/key_def.h"

#include <functional>
#include <span>

namespace slosh::level {

class LevelHasher;
class LoadContext;
struct Placement;

/// The levels in which an element may be used.
enum class Medium : std::uint8_t { particles, flood, any };

/// A button in the editor's palette.
struct PaletteEntry {
    enum class Category : std::uint8_t { board, bodies, zones, signals, decor };

    Category category = Category::board;
    std::string name;
    std::string json;  ///< The new element, without its shape. If it has `at`, it is placed and not drawn.
    std::string help;
};

/// The description of one kind of element, such as walls or taps. A few other sections of a level, such as
/// its own liquids, are described in the same way. Each description is in one file, with its reader.
struct ElementDef {
    /// Sections are read phase by phase, because each phase needs the results of the ones before it.
    enum class ReadPhase : std::uint8_t { board, liquids, contents, reactions, observers };

    KeyDef key;               ///< The level's key, which is usually a list of objects.
    bool is_on_board = true;  ///< Its items can be selected, moved, and put in groups.
    Medium medium = Medium::any;
    std::vector<PaletteEntry> palette{};
    ReadPhase phase = ReadPhase::contents;

    /// Reads the key from the level's root, where it may be absent.
    std::function<void(LoadContext&)> read{};

    /// Adds all that affects play. For a level that does not use a new kind or key, it must add nothing,
    /// because replays store the digest.
    std::function<void(const Level&, LevelHasher&)> add_to_digest{};

    /// Finishes a transform where it is not enough to transform the keys that are present.
    void (*finish_transform)(Node& element, const Placement& placement, double spacing) = nullptr;

    const KeyDef& item() const { return key.children.front(); }
};

/// Returns all descriptions, in the order in which they enter the digest and the manual.
std::span<const ElementDef> element_defs();

/// Returns the description of a list, which must exist.
const ElementDef& element_def(std::string_view list);

/// Returns the keys of a level or a group whose lists hold elements. `copies` is the last.
const Names& element_lists();

/// Returns the description of a whole level file.
const KeyDef& level_def();

/// Returns the text of the JSON Schema for level files.
std::string level_schema();

}  // namespace slosh::level
