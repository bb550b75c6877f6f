#pragma once

#include <string>
#include <string_view>

namespace slosh {

/// A file with a new value for one key of its outermost object, or with that key added at the end. Every
/// other byte stays, and with them the comments, the encoding and the line ends.
///
/// The file must be one that `parse_document` takes, with an object that is not empty. `value` is ASCII.
std::string with_member(std::string_view bytes, std::string_view key, std::string_view value);

}  // namespace slosh
