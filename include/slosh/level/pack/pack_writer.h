#pragma once

#include "slosh/level/pack/pack.h"

namespace slosh::level {

/// A folder's pack, ready to be written.
struct PackedFolder {
    std::string zip;
    std::vector<std::filesystem::path> replays;
    std::vector<std::filesystem::path> left_out;
};

/// Packs the levels of a folder, with their replays and pictures and nothing else. Throws an Error if one of
/// them has a fault, or if the game would refuse the pack.
PackedFolder pack_folder(const Pack& folder);

/// Returns a zip of all the files of a pack, with a manifest that states its id, its title and its order.
std::string with_full_manifest(const Pack& pack);

}  // namespace slosh::level
