// write_reference SOURCE_FOLDER [--check]: writes the files that are generated from the descriptions of
// elements. With --check it writes nothing, and fails if one of them is out of date.

#include "reference/reference_page.h"
#include "slosh/base/files.h"
#include "slosh/level/element_def.h"
#include "slosh/level/limits.h"

#include <fmt/format.h>

#include <cstdio>

int main(int argc, char** argv) try {
    using namespace slosh;
    const std::filesystem::path root = argc > 1 ? argv[1] : ".";
    const bool only_check = argc > 2 && std::string_view(argv[2]) == "--check";
    int status = 0;
    for (const auto& [name, text] : {std::pair("docs/reference.md", reference::reference_page()),
                                     std::pair("assets/schemas/level.schema.json", level::level_schema())}) {
        if (!only_check) {
            write_file(root / name, text);
        } else if (read_file(root / name, level::limits::file_bytes) != text) {
            fmt::print(stderr, "{} is out of date. Run tools/reference.\n", name);
            status = 1;
        }
    }
    return status;
} catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 2;
}
