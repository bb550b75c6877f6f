#include "commands.h"
#include "operands.h"
#include "slosh/core/files.h"
#include "slosh/draft/kit.h"
#include "slosh/importer/importer.h"
#include "slosh/level/replay.h"

namespace slosh::cli {
namespace fs = std::filesystem;

int import_drawing(const ImportArguments& arguments) {
    constexpr std::size_t most_warnings = 50;
    const std::string& drawing = arguments.drawing;
    const fs::path output =
        arguments.output.empty() ? fs::path(drawing).replace_extension(".json") : fs::path(arguments.output);
    refuse_to_overwrite(output.string(), {drawing});
    expect_ending(output.string(), ".json");
    if (is_json(output)) level_file_for(output.filename().string());

    const Import made =
        import_svg(read_file(drawing, most_drawing_bytes), drawing,
                   {title_for(drawing), arguments.width, arguments.view == "top" ? View::top : View::side});
    for (std::size_t i = 0; i < std::min(made.warnings.size(), most_warnings); ++i)
        fmt::print(stderr, "{}: warning: {}\n", drawing, made.warnings[i]);
    if (made.warnings.size() > most_warnings)
        fmt::print(stderr, "{}: and {} warnings more\n", drawing, made.warnings.size() - most_warnings);

    if (const std::optional<fs::path> old = write_and_keep_old(output, made.level))
        fmt::print("What {} held is kept as {}\n", output.string(), old->string());
    return is_json(output) ? check({{output.string()}}) : done;
}

}  // namespace slosh::cli
