#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/level/pack/pack_writer.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

TEST(Packs, ADamagedOneIsRefusedOrStillHasExactlyItsLevel) {
    const ScratchFolder folder;
    const std::string text = level_text(R"("size": [2, 1], "walls": [{"rect": [1, 0, 0.2, 0.5]}])");
    folder.write("sink/a.json", text);
    folder.write("sink/a.replay.json", R"({"format": 1, "level": "a.json", "tilt": [[1, 10]]})");
    const std::string whole = level::pack_folder(level::open_pack(folder.path() / "sink")).zip;
    Rng rng(1);
    int refusals = 0;
    for (int i = 0; i < 300; ++i) {
        std::string bytes = whole;
        bytes[rng.index_below(bytes.size())] = static_cast<char>(rng.index_below(256));
        if (i % 10 == 0) bytes.resize(rng.index_below(bytes.size()));
        const std::filesystem::path file = folder.write(fmt::format("{}.slosh", i), bytes);
        const auto open = [&] {
            const level::Pack pack = level::open_pack(file);
            level::read_whole_pack(pack);
            EXPECT_EQ(level::read_any_file(pack.levels.at(0), 1'000), text) << i;
        };
        refusals += error_from(open) ? 1 : 0;
    }
    EXPECT_GT(refusals, 150);
}

}  // namespace
}  // namespace slosh
