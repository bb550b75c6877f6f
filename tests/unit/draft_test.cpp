#include "full_disk.h"
#include "scenes.h"
#include "slosh/core/chance.h"
#include "slosh/core/files.h"
#include "slosh/draft/cuttings.h"
#include "slosh/draft/desk.h"
#include "slosh/draft/handles.h"
#include "slosh/draft/kit.h"
#include "slosh/draft/likeness.h"
#include "slosh/draft/salvage.h"
#include "slosh/draft/wires.h"
#include "slosh/level/figure.h"
#include "slosh/level/limits.h"
#include "slosh/level/typed.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

namespace fs = std::filesystem;

const std::string quirky =
    "\xEF\xBB\xBF// A pond.\r\n{\r\n"
    "\t\"Size\": [4., +3], \"name\": \"Caf\\u00e9\", \"format\": \"1\",\r\n"
    "\t\"walls\": [  // all of them\r\n"
    "\t\t// The floor.\r\n"
    "\t\t{\"rect\": [.50, 1.0, 2, 0.20]},  // wide\r\n"
    "\t\t{\"line\": [[1, 2], /* on */ [2, 2e0]], \"width\": 0.1},\r\n"
    "\t],\xC2\xA0\r\n"
    "\t\"pools\": [{\"rect\": [0, \xE2\x88\x92"
    "1, 1, 1.5]}] // last\r\n"
    "}\r\n\x1A";

std::string text_at(const fs::path& file) {
    return read_file(file, limits::file_bytes);
}

std::string swapped(std::string text, std::string_view from, std::string_view to) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    return text.replace(text.find(from), from.size(), to);
}

std::string after(const std::string& text, const std::function<void(Node&)>& edit) {
    Draft draft(text, "");
    edit(draft.edit());
    draft.commit();
    return draft.bytes();
}

std::string in_utf16(std::u16string_view text) {
    std::string bytes = "\xFE\xFF";
    for (const char16_t unit : text) bytes += {static_cast<char>(unit >> 8U), static_cast<char>(unit)};
    return bytes;
}

TEST(Documents, EveryShippedFileSurvivesOpeningAndSavingByteForByte) {
    int files = 0;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(fs::path(SLOSH_SOURCE_FOLDER) / "levels")) {
        if (entry.path().extension() != ".json") continue;
        const std::string bytes = text_at(entry);
        EXPECT_EQ(bytes_of(read_as_typed(bytes, "")), bytes) << entry;
        ++files;
    }
    EXPECT_GT(files, 50);
    EXPECT_EQ(after(quirky, [](Node& /*root*/) {}), quirky);
}

TEST(Documents, MovingAWallChangesOnlyTheNumbersThatMove) {
    EXPECT_EQ(after(quirky,
                    [](Node& root) {
                        move(root, {{"walls", 0}}, {{0.1, 0}});
                    }),
              swapped(quirky, "[.50,", "[0.6,"));
    EXPECT_EQ(after(quirky,
                    [](Node& root) {
                        move(root, {{"walls", 1}}, {{1, 0}});
                    }),
              swapped(quirky, "[[1, 2], /* on */ [2, 2e0]]", "[[2, 2], /* on */ [3, 2e0]]"));
}

TEST(Documents, AdditionsAreFormattedLikeTheirNeighboursAndRemovalsKeepComments) {
    const Node dot = Node::object({{"circle", Node::numbers({1, 1, 0.5})}});
    EXPECT_EQ(after(quirky, [&](Node& root) { add(root, "walls", dot); }),
              swapped(quirky, "\t],", "\t\t{\"circle\": [1, 1, 0.5]},\r\n\t],"));
    EXPECT_EQ(after(quirky, [&](Node& root) { add(root, "drains", dot); }),
              swapped(quirky, " // last\r\n",
                      ", // last\r\n\t\"drains\": [\r\n\t  {\"circle\": [1, 1, 0.5]}\r\n\t]\r\n"));
    EXPECT_EQ(after(quirky,
                    [](Node& root) {
                        remove(root, {{"walls", 0}});
                    }),
              swapped(quirky, "\t\t{\"rect\": [.50, 1.0, 2, 0.20]},  // wide\r\n", ""));
}

TEST(Documents, AreAlwaysUtf8) {
    Draft draft(in_utf16(u"{\"name\": 1, \"hint\": \"é\U0001F4A7\"}"), "");
    draft.edit().set("name", Node::of("Ω"));
    draft.commit();
    EXPECT_EQ(draft.bytes(), "{\"name\": \"Ω\", \"hint\": \"é\U0001F4A7\"}");
    draft.undo();
    EXPECT_EQ(draft.bytes(), "{\"name\": 1, \"hint\": \"é\U0001F4A7\"}");
    EXPECT_EQ(fault_from([] { Draft("{\"hint\": \"\xE9\"}", ""); }), Fault::not_unicode);
}

void edit_at_random(Node& root, Chance& chance) {
    const Picks all = all_things(root);
    const auto any = [&] { return all[chance.below(all.size())]; };
    const DVec2 at = rounded(DVec2{chance.between(0, 4), chance.between(0, 3)}, 2);
    const Stencil& stencil = stencils()[chance.below(stencils().size())];
    const Picks picks = all.empty() ? Picks() : Picks{any()};
    switch (all.empty() ? 0 : chance.below(11)) {
        case 0:
            stamp(root, stencil,
                  stencil.is_drawn() ? Node::object({{"rect", rect_between(at, at + 0.5)}})
                                     : Node::object({{"at", Node::of(at)}}),
                  "oil");
            break;
        case 1: remove(root, {picks[0], any()}); break;
        case 2: move(root, picks, {at - 2.0}); break;
        case 3:
            move(root, picks,
                 Placement::about(at, 15.0 * static_cast<double>(chance.below(24)), chance.below(2) == 0));
            break;
        case 4: paste(root, cutting_of(root, picks), at); break;
        case 5: make_group(root, picks, at); break;
        case 6: break_up(root, 0); break;
        case 7: wire(root, picks[0], any()); break;
        case 8: make_curves(*picks[0].in(root)); break;
        default:
            if (const std::vector<Handle> handles = handles_of(*picks[0].in(root), at, 0.05);
                !handles.empty()) {
                const Handle& handle = handles[chance.below(handles.size())];
                handle.remove&& chance.below(2) == 0 ? handle.remove() : handle.drag(at);
            }
    }
}

bool means_the_same(const Node& a, const Node& b) {
    return a.kind == b.kind && a.number == b.number && a.text == b.text && a.key == b.key &&
           std::equal(a.children.begin(), a.children.end(), b.children.begin(), b.children.end(),
                      means_the_same);
}

TEST(Documents, RandomEditsRoundTripAndCanAllBeUndone) {
    const std::array texts{quirky, text_at(scene_file("everything"))};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Chance chance(seed);
        Draft draft(texts.at(seed % 2), "");
        std::vector<std::string> steps{draft.bytes()};
        for (int i = 0; i < 40; ++i) {
            edit_at_random(draft.edit(), chance);
            const Node meant = draft.root().bare();
            if (draft.commit()) steps.push_back(draft.bytes());
            ASSERT_TRUE(means_the_same(meant, draft.root())) << draft.bytes();
        }
        EXPECT_GT(steps.size(), 15U);
        EXPECT_EQ(likenesses_in(draft.root()).size(), all_things(draft.root()).size());
        Node rest = draft.root();
        std::vector<Problem> dropped;
        EXPECT_TRUE(salvage(rest, "", dropped).level);
        for (auto step = steps.rbegin(); step != steps.rend(); ++step, draft.undo())
            ASSERT_EQ(draft.bytes(), *step);
        EXPECT_FALSE(draft.can_undo());
        while (draft.can_redo()) draft.redo();
        EXPECT_EQ(draft.bytes(), steps.back());
    }
}

TEST(Edits, GroupingAndUngroupingDoNotChangeHowALevelPlays) {
    const std::string text =
        level_text(R"("size": [4, 3], "signals": [{"id": "a", "timer": {}, "at": [1, 1]}],
        "walls": [{"path": "M 1 1 q 1 -1 2 0", "width": 0.1}], "taps": [{"at": [2, 2], "stock": 1, "when": "a"}])");
    const std::string grouped = after(text, [](Node& root) {
        make_group(root, {{"walls", 0}, {"signals", 0}}, {1.5, 1});
    });
    const std::string loose = after(grouped, [](Node& root) { break_up(root, 0); });
    EXPECT_NE(grouped.find("\"when\": \"group.a\""), std::string::npos);
    EXPECT_EQ(loose.find("groups"), std::string::npos);
    for (const std::string& other : {grouped, loose})
        EXPECT_EQ(digest_of(parse_level(other, "")), digest_of(parse_level(text, "")));
}

TEST(Edits, EveryTemplateMakesAValidElementOnceItIsWired) {
    for (const Stencil& stencil : stencils()) {
        Node root = read_as_typed(
            level_text(
                R"("size": [4, 3], "pools": [{"rect": [0, 0, 1, 1]}], "signals": [{"id": "s", "timer": {}}],
            "bodies": [{"id": "b", "circle": [3, 2, 0.2]}])"),
            "");
        if (stencil.list == "jets") root.set("flood", Node::object());
        const Pick pick = stamp(root, stencil,
                                stencil.is_drawn() ? Node::object({{"rect", Node::numbers({1, 1, 1, 1})}})
                                                   : Node::object({{"at", Node::numbers({2, 2})}}),
                                "water");
        wire(root, {stencil.name == "Turned" ? "bodies" : "signals", 0}, pick);
        for (const Problem& problem : proofread_level(root, "").problems)
            ADD_FAILURE() << stencil.name << ": " << problem.cause;
    }
}

TEST(Edits, ACopyKeepsItsOwnWiresAndRenamingUpdatesReferences) {
    Node root = read_as_typed(
        level_text(
            R"("size": [4, 3], "signals": [{"id": "a", "timer": {}}], "taps": [{"at": [2, 2], "stock": 1, "when": "a"}])"),
        "");
    paste(root, cutting_of(root, all_things(root)), {1, 0});
    change_id(root, "signals", *Pick{"signals", 0}.in(root), "first");
    EXPECT_EQ(root["taps"].items()[0]["when"].text, "first");
    EXPECT_EQ(root["taps"].items()[1]["when"].text, "a-2");
    remove(root, {{"signals", 1}});
    EXPECT_EQ(root["taps"].items()[1].find("when"), nullptr);
}

TEST(Edits, CopiesKeepTheirGroupsAndTheirWires) {
    Node root = read_as_typed(
        level_text(R"("size": [4, 3], "groups": [{"id": "g", "signals": [{"id": "s", "timer": {}}]}],
        "copies": [{"group": "g"}, {"group": "g"}], "taps": [{"at": [2, 2], "stock": 1, "when": "g-2.s"}])"),
        "");
    remove(root, {{"copies", 0}});
    paste(
        root,
        read_as_typed(
            R"({"groups": [{"id": "g", "stars": [{"at": [1, 1]}]}], "copies": [{"group": "g", "id": "new"}]})",
            ""),
        {0, 0});
    const Level level = parse_level(bytes_of(root), "");
    EXPECT_EQ(level.signals.size(), 1U);
    EXPECT_EQ(level.stars.size(), 1U);
}

TEST(Handles, AMalformedElementHasNoHandles) {
    for (const char* const text :
         {R"({"path": ""})", R"({"line": []})", R"({"rect": [1]})", R"({"shapes": 3})"}) {
        Node wall = read_as_typed(text, "");
        EXPECT_TRUE(handles_of(wall, DVec2(0), 0.05).empty()) << text;
    }
}

TEST(Handles, ACurveStaysSmoothAndANewPointDoesNotChangeIt) {
    const auto dragged = [](DVec2 from, DVec2 to) {
        Node wall =
            Node::object({{"path", Node::of("M 0 0 C 0 1 1 2 2 2 C 3 2 4 1 4 0")}, {"width", Node::of(0.1)}});
        for (const Handle& handle : handles_of(wall, DVec2(0), 0.05)) {
            if (handle.at == from) handle.drag(to);
        }
        return wall["path"].text;
    };
    EXPECT_EQ(dragged({2, 2}, {2, 3}), "M 0 0 C 0 1 1 3 2 3 C 3 3 4 1 4 0");
    EXPECT_EQ(dragged({1, 2}, {2, 0}), "M 0 0 C 0 1 2 0 2 2 C 2 3 4 1 4 0");
    EXPECT_EQ(dragged({0.625, 1.375}, {0.625, 1.375}),
              "M 0 0 C 0 0.5 0.25 1 0.625 1.375 C 1 1.75 1.5 2 2 2 C 3 2 4 1 4 0");
}

class DocumentFilesTest : public testing::Test {
protected:
    Desk open() const { return {file, folder.path() / "drafts", "{}"}; }

    static void call(Desk& desk, std::string_view name) {
        desk.draft().edit().set("name", Node::of(name));
        desk.draft().commit();
        desk.shelter();
    }

    static std::string called(std::string_view name) { return fmt::format(R"({{"name": "{}"}})", name); }

    ScratchFolder folder;
    fs::path file = folder.write("pond.json", called("old"));
};

TEST_F(DocumentFilesTest, UnsavedWorkSurvivesACrashAndSavingRemovesTheAutosave) {
    Desk crashed = open();
    call(crashed, "new");
    Desk desk = open();
    EXPECT_TRUE(desk.was_recovered());
    EXPECT_EQ(text_at(file), called("old"));
    EXPECT_TRUE(desk.save());
    EXPECT_EQ(text_at(file), called("new"));
    EXPECT_TRUE(fs::is_empty(folder.path() / "drafts"));
    desk.draft().undo();
    EXPECT_EQ(desk.draft().bytes(), called("old"));
}

TEST_F(DocumentFilesTest, AnExternalChangeIsNeverOverwrittenWithoutAsking) {
    Desk desk = open();
    write_file(file, called("theirs"));
    EXPECT_TRUE(desk.follow_file());
    call(desk, "mine");
    write_file(file, called("theirs again"));
    EXPECT_FALSE(desk.follow_file());
    EXPECT_FALSE(desk.save());
    EXPECT_FALSE(open().save());  // It is not overwritten after a crash either.
    EXPECT_EQ(text_at(file), called("theirs again"));
    EXPECT_EQ(text_at(desk.overwrite().value()), called("theirs again"));
    EXPECT_EQ(text_at(file), called("mine"));
    call(desk, "mine again");
    write_file(file, called("theirs"));
    EXPECT_EQ(text_at(desk.take_theirs()), called("mine again"));
    EXPECT_EQ(fault_from([&] { desk.save_as(file); }), Fault::unwritable);
}

TEST_F(DocumentFilesTest, ADeletedFileCountsAsUnsavedAndAnotherEditorsWorkIsKept) {
    Desk first = open();
    Desk second = open();
    call(first, "first");
    call(second, "second");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path() / "drafts"), {}), 3);
    EXPECT_TRUE(first.save());
    EXPECT_EQ(open().draft().bytes(), called("second"));
    fs::remove(file);
    first.follow_file();
    EXPECT_FALSE(first.is_saved());
}

TEST_F(DocumentFilesTest, AUtf16FileOpensAsSavedAndIsWrittenAsUtf8) {
    write_file(file, in_utf16(u"{\"name\": \"old\"}"));
    Desk desk = open();
    EXPECT_TRUE(desk.is_saved());
    EXPECT_FALSE(desk.follow_file());
    call(desk, "new");
    EXPECT_TRUE(desk.save());
    EXPECT_EQ(text_at(file), called("new"));
}

TEST_F(DocumentFilesTest, UnsavedWorkThatCannotBeReadIsKeptAndNamed) {
    Desk crashed = open();
    call(crashed, "new");
    for (const fs::directory_entry& kept : fs::directory_iterator(folder.path() / "drafts")) {
        if (kept.path().extension() == ".json") write_file(kept, called("\xE9"));
    }
    EXPECT_EQ(text_at(open().unreadable_work()), called("\xE9"));
}

TEST_F(DocumentFilesTest, AFullDiskLeavesAConflictAsItWas) {
    Desk desk = open();
    const std::string mine(100, 'm');
    call(desk, mine);
    write_file(file, called("theirs"));
    {
        const FullDisk full(50);
        EXPECT_EQ(fault_from([&] { desk.overwrite(); }), Fault::unwritable);
        EXPECT_EQ(fault_from([&] { desk.take_theirs(); }), Fault::unwritable);
    }
    EXPECT_EQ(desk.draft().bytes(), called(mine));
    EXPECT_EQ(text_at(file), called("theirs"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST_F(DocumentFilesTest, AnInvalidExternalChangeIsNeitherLoadedNorLost) {
    Desk desk = open();
    write_file(file, "{\"name\": ");
    EXPECT_EQ(fault_from([&] { desk.follow_file(); }), Fault::syntax);
    EXPECT_EQ(desk.draft().bytes(), called("old"));
    EXPECT_FALSE(desk.save());
}

}  // namespace
}  // namespace slosh
