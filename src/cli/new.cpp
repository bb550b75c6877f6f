#include "commands.h"
#include "slosh/app/campaign.h"
#include "slosh/core/files.h"
#include "slosh/draft/kit.h"
#include "slosh/draft/schema.h"

namespace slosh::cli {

int start(const std::string& name) {
    const std::filesystem::path file = level_file_for(name);
    if (std::error_code ignored; std::filesystem::exists(file, ignored))
        throw Error(Fault::unwritable, "{}: it exists already; choose another name", file.string());
    const std::string text = starter_level(file, level_schema_in(data_folder()));
    write_file(file, text);
    fmt::print("Wrote {}. Open it with `slosh edit`, or in a text editor beside `slosh play`.\n",
               file.string());
    return done;
}

}  // namespace slosh::cli
