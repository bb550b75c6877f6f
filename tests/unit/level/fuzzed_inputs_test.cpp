#include "readers.h"
#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/base/rng.h"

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

// This reaches the limits of every key far sooner than random bytes do.
TEST(FuzzedInputs, AnyNumberInALevelMayBeExtreme) {
    constexpr std::array extremes{"0", "-1", "1e-7", "0.001", "100", "9999", "1e30"};
    const std::string text = read_file(scene_file("everything"), 1U << 20U);
    Rng rng(1);
    for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string::npos;) {
        const std::size_t end = text.find_first_not_of("0123456789.", at);
        for (int i = 0; i < 2; ++i) {
            const auto choice = static_cast<std::size_t>(rng.uniform(0, extremes.size()));
            const std::string changed = text.substr(0, at) + extremes.at(choice) + text.substr(end);
            EXPECT_NO_THROW(try_level(changed)) << changed.substr(at - std::min<std::size_t>(at, 30), 50);
        }
        at = end;
    }
}

TEST(FuzzedInputs, PathDataIsHandled) {
    expect_all_handled("path_data", try_path_data);
}

TEST(FuzzedInputs, ReplaysAreHandled) {
    expect_all_handled("replay", try_replay);
}

}  // namespace
}  // namespace slosh
