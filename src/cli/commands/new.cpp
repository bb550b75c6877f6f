#include "cli/commands/commands.h"
#include "slosh/app/campaign.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/document/palette.h"
#include "slosh/document/schema.h"

namespace slosh::cli {

int new_level(const std::string& name) {
    const std::filesystem::path file = document::level_file_for(name);
    if (std::error_code ignored; std::filesystem::exists(file, ignored))
        throw Error(ErrorCode::unwritable, "{}: it exists already; choose another name", file.string());
    const std::string text = document::starter_level(file, document::level_schema_in(app::data_folder()));
    write_file(file, text);
    fmt::print("Wrote {}. Open it with `slosh edit`, or in a text editor beside `slosh play`.\n",
               file.string());
    return exit_success;
}

}  // namespace slosh::cli
