#include "readers.h"
#include "scenes.h"
#include "slosh/base/files.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

void expect_all_handled(const char* name, void (*reader)(std::string_view)) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::path(SLOSH_SOURCE_FOLDER) /
                                                                 "tests/fuzz/inputs" / name)) {
        EXPECT_NO_THROW(reader(read_file(entry.path(), 1U << 20U))) << entry.path();
        ++count;
    }
    EXPECT_GT(count, 0);
}

TEST(FuzzedInputs, LevelsAreHandled) {
    expect_all_handled("level", try_level);
}

TEST(FuzzedInputs, PathDataIsHandled) {
    expect_all_handled("path_data", try_path_data);
}

TEST(FuzzedInputs, ReplaysAreHandled) {
    expect_all_handled("replay", try_replay);
}

}  // namespace
}  // namespace slosh
