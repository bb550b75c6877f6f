#pragma once

#include "slosh/saves/progress.h"

namespace slosh::saves {

/// Returns the levels that were open but not won, in either order that the campaign had before a file of
/// progress listed them.
std::set<std::string> opened_in_earlier_orders(const Progress& progress);

}  // namespace slosh::saves
