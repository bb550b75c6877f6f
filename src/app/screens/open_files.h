#pragma once

#include "app/app_context.h"

namespace slosh::app {

/// Opens a level, a replay of a level on the map, or a replay together with its level; or adds a pack,
/// progress or a scene of the ink lab. The files are not trusted. It throws an Error whose words are for a
/// player.
void open_files(AppContext& context, const std::vector<std::filesystem::path>& files, FilePurpose purpose);

}  // namespace slosh::app
