#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/document/palette.h"
#include "slosh/importer/importer.h"
#include "slosh/level/replay/replay.h"

namespace slosh::cli {
namespace fs = std::filesystem;

int import_drawing(const ImportArguments& arguments) {
    constexpr std::size_t max_warnings = 50;
    const std::string& drawing = arguments.drawing;
    const fs::path output =
        arguments.output.empty() ? fs::path(drawing).replace_extension(".json") : fs::path(arguments.output);
    refuse_to_overwrite(output.string(), {drawing});
    require_extension(output.string(), ".json");
    if (level::is_json(output)) document::level_file_for(output.filename().string());

    const importer::ImportResult imported =
        importer::import_level(drawing, {document::title_for(drawing), arguments.width,
                                         arguments.view == "top" ? level::View::top : level::View::side});
    for (std::size_t i = 0; i < std::min(imported.warnings.size(), max_warnings); ++i)
        fmt::print(stderr, "{}: warning: {}\n", drawing, imported.warnings[i]);
    if (imported.warnings.size() > max_warnings)
        fmt::print(stderr, "{}: and {} warnings more\n", drawing, imported.warnings.size() - max_warnings);

    if (const std::optional<fs::path> old = write_with_backup(output, imported.level))
        fmt::print("What {} held is kept as {}\n", output.string(), old->string());
    return level::is_json(output) ? check({{output.string()}}) : exit_success;
}

}  // namespace slosh::cli
