#pragma once

#include "slosh/level/element.h"

#include <map>

namespace slosh::document {

/// Lets the tools edit a group where one of its copies lies. Its contents look like a level that has only the
/// group's elements, in the board's coordinates.
class OpenGroup {
public:
    explicit OpenGroup(const level::Node& copy)
        : id_(copy["group"].as_text()), placement_(level::Placement::from_copy(copy)) {}

    const std::string& id() const { return id_; }
    const level::Node& contents() const { return contents_; }
    level::Node& contents() { return contents_; }

    /// Reads the contents from the level. Returns false if it has no such group.
    bool load(const level::Node& root);

    /// Writes the contents to the level. An element that was not changed keeps its exact text.
    void store(level::Node& root) const;

private:
    std::string id_;
    level::Placement placement_;
    level::Node contents_;
    std::map<std::string, level::Node> originals_;  ///< By their text on the board.
};

}  // namespace slosh::document
