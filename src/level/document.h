#pragma once

#include "slosh/core/error.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {

/// A JSON value that knows its line.
struct Node {
    enum class Kind : std::uint8_t { null, boolean, number, text, list, object };

    Kind kind = Kind::null;
    int line = 1;
    double number = 0;
    std::string text;
    std::string key;  ///< As typed, where this is a member of an object.
    std::vector<Node> children;
};

struct Document {
    std::string file_name;
    Node root;
};

Document parse_document(std::string_view bytes, const std::string& file_name);

/// "Max Tilt", "max-tilt" and "maxTilt" all mean max_tilt.
bool same_name(std::string_view typed, std::string_view name);

// A path is written as in `walls[2].rect`.
std::string path_to(const std::string& parent, std::string_view key);
std::string path_to(const std::string& parent, std::size_t index);

/// `file:line: path: cause`
Error error_at(Fault fault, const std::string& file_name, int line, const std::string& path,
               std::string_view cause);

}  // namespace slosh
