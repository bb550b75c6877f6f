#pragma once

#include "importer/tiled/tiled_file.h"

namespace slosh::importer::tiled {

/// Returns the global tile ids in the `data` of a layer or of one of its chunks, in any of Tiled's encodings.
/// Throws an Error unless there are exactly `count`.
std::vector<std::uint32_t> decode_cells(const Json& data, const Json& layer, std::size_t count);

}  // namespace slosh::importer::tiled
