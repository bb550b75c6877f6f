#pragma once

#include <string>

namespace slosh::reference {

/// Returns docs/reference.md, which lists every key of a level.
std::string reference_page();

}  // namespace slosh::reference
