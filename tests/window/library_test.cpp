#include "app/library.h"

#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/level/pack/pack_writer.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

class LibraryTest : public testing::Test {
protected:
    using Strings = std::vector<std::string>;

    static std::string level_called(std::string_view name) {
        return fmt::format(R"({{"format": 1, "name": "{}", "size": [2, 1]}})", name);
    }

    // Each level's file has the name of its first letter.
    std::filesystem::path pack_of(const Strings& names, std::string_view manifest = "{}") const {
        const ScratchFolder source;
        source.write("levels/pack.json", manifest);
        for (const std::string& name : names)
            source.write(fmt::format("levels/{}.json", name[0]), level_called(name));
        return home.write("a.slosh", level::pack_folder(level::open_pack(source.path() / "levels")).zip);
    }

    Strings listed() {
        Strings lines;
        for (const app::LevelEntry& entry : library.levels())
            lines.push_back(entry.heading(nullptr) + ": " + entry.key);
        return lines;
    }

    ScratchFolder home;
    app::Library library{home.path() / "levels"};
};

TEST_F(LibraryTest, EachFolderIsAChapterInItsOwnOrderAndKeysStayAsTheyWere) {
    EXPECT_TRUE(library.levels().empty());
    for (const char* name : {"b.json", "b.replay.json", "pack.json", "one/10.json", "one/9.json",
                             "two/a.json", "two/z.json", "two/new.json", "notes.txt", ".hidden.json"})
        home.write(fmt::format("levels/{}", name), level_called("A"));
    home.write("levels/two/order.txt", "z.json\na.json");
    EXPECT_EQ(listed(), (Strings{"One  1: own/one/9", "One  2: own/one/10", "Two  1: own/two/z",
                                 "Two  2: own/two/a", "Two  3: own/two/new", ": own/b", ": own/pack"}));
}

TEST_F(LibraryTest, AnUpdateKeepsItsKeysAndAStrangersPackReplacesNothingUnasked) {
    EXPECT_FALSE(library.add_pack(pack_of({"apple"}))->is_update);
    EXPECT_TRUE(library.add_pack(pack_of({"apple", "berry"}, R"({"title": "Fruit", "order": ["b", "a"]})"))
                    ->is_update);
    EXPECT_FALSE(library.add_pack(pack_of({"anvil"})));
    EXPECT_EQ(listed(), (Strings{"Fruit  1: packs/levels/b", "Fruit  2: packs/levels/a"}));
    library.add_pack(pack_of({"anvil"}), app::Library::IfUnsure::keep_both);
    EXPECT_TRUE(library.add_pack(pack_of({"anvil", "bolt"}))->is_update);
    library.add_pack(pack_of({"apple"}, R"({"author": "../Bo"})"));
    EXPECT_TRUE(library.add_pack(pack_of({"cherry"}, R"({"author": "../Bo"})"))->is_update);
    EXPECT_EQ(listed(),
              (Strings{"Fruit  1: packs/levels/b", "Fruit  2: packs/levels/a", "Levels  1: packs/levels-2/a",
                       "Levels  2: packs/levels-2/b", "Levels  1: packs/levels-by-bo/c"}));
}

TEST_F(LibraryTest, ADamagedPackChangesNothingAndOneInTheFolderIsNamed) {
    library.add_pack(pack_of({"apple"}));
    std::string bytes = read_file(pack_of({"apple", "berry"}), 1 << 20);
    bytes[45] = static_cast<char>(~bytes[45]);
    EXPECT_EQ(error_code_from([&] { library.add_pack(home.write("b.slosh", bytes)); }), ErrorCode::syntax);
    EXPECT_EQ(level::files_in(library.folder()).size(), 1U);
    EXPECT_EQ(listed().size(), 1U);
    home.write("levels/b.zip", bytes);
    EXPECT_NE(library.chapters().front().problem.find("damaged"), std::string::npos);
}

TEST_F(LibraryTest, AKeptLevelNeverReplacesOneThatPlaysDifferently) {
    for (const char* size : {"[2, 1]", "[3, 1]", "[2, 1]"}) {
        const std::string text = level_text(fmt::format(R"("size": {})", size));
        library.add_level(level::parse_level(text, ""), text);
    }
    EXPECT_EQ(listed(), (Strings{": own/test", ": own/test-2"}));
}

}  // namespace
}  // namespace slosh
