#include "slosh/importer/importer.h"

#include "importer/level_builder.h"
#include "importer/svg/svg_reader.h"
#include "importer/tiled/tiled_reader.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"

namespace slosh::importer {
namespace {

bool is_tiled_map(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    return extension == ".tmx" || extension == ".tmj";
}

}  // namespace

bool can_import(const std::filesystem::path& file) {
    return is_tiled_map(file) || lower_case(file.extension().string()) == ".svg";
}

ImportResult import_level(const std::filesystem::path& file, const ImportOptions& options) {
    // Tiled used to give its JSON maps the usual extension.
    const bool is_map = is_tiled_map(file) || lower_case(file.extension().string()) == ".json";
    return build_level(
        is_map ? tiled::read_map(file) : svg::read_drawing(read_file(file, max_drawing_bytes), file.string()),
        file.string(), options);
}

}  // namespace slosh::importer
