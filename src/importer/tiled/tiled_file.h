#pragma once

#include "slosh/base/vec.h"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace slosh::importer::tiled {

using Json = nlohmann::ordered_json;

/// Reads a map, a tileset or a template, in XML or in JSON, and returns it in the layout of Tiled's JSON.
/// Throws an Error if it is none of `kind`, which is "map", "tileset" or "template".
Json read_tiled_file(const std::filesystem::path& file, std::string_view kind);

// XML has only text, so these accept a value in either form. Each returns a default for a missing key.
double number_in(const Json& object, const char* key, double fallback = 0);
DVec2 pair_in(const Json& object, const char* x, const char* y, DVec2 fallback = DVec2(0));
std::string text_in(const Json& object, const char* key);
const Json& member_of(const Json& object, const char* key);

/// Tiled has called an object's class both `type` and `class`.
std::string class_of(const Json& object);

}  // namespace slosh::importer::tiled
