#include "full_disk.h"
#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/base/rng.h"
#include "slosh/document/clipboard.h"
#include "slosh/document/document_file.h"
#include "slosh/document/drop_invalid.h"
#include "slosh/document/handles.h"
#include "slosh/document/palette.h"
#include "slosh/document/pick_shape.h"
#include "slosh/document/wiring.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/shape_path.h"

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
    return level::read_json_bytes(file);
}

std::string swapped(std::string text, std::string_view from, std::string_view to) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    return text.replace(text.find(from), from.size(), to);
}

std::string after(const std::string& text, const std::function<void(level::Node&)>& edit) {
    document::Document document(text, "");
    edit(document.edit());
    document.commit();
    return document.bytes();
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
        EXPECT_EQ(level::write_json(level::parse_lossless(bytes, "")), bytes) << entry;
        ++files;
    }
    EXPECT_GT(files, 50);
    EXPECT_EQ(after(quirky, [](level::Node& /*root*/) {}), quirky);
}

TEST(Documents, MovingAWallChangesOnlyTheNumbersThatMove) {
    EXPECT_EQ(after(quirky,
                    [](level::Node& root) {
                        document::move_elements(root, {{"walls", 0}}, {{0.1, 0}});
                    }),
              swapped(quirky, "[.50,", "[0.6,"));
    EXPECT_EQ(after(quirky,
                    [](level::Node& root) {
                        document::move_elements(root, {{"walls", 1}}, {{1, 0}});
                    }),
              swapped(quirky, "[[1, 2], /* on */ [2, 2e0]]", "[[2, 2], /* on */ [3, 2e0]]"));
}

TEST(Documents, AdditionsAreFormattedLikeTheirNeighboursAndRemovalsKeepComments) {
    const level::Node dot = level::Node::object({{"circle", level::Node::numbers({1, 1, 0.5})}});
    EXPECT_EQ(after(quirky, [&](level::Node& root) { document::add_element(root, "walls", dot); }),
              swapped(quirky, "\t],", "\t\t{\"circle\": [1, 1, 0.5]},\r\n\t],"));
    EXPECT_EQ(after(quirky, [&](level::Node& root) { document::add_element(root, "drains", dot); }),
              swapped(quirky, " // last\r\n",
                      ", // last\r\n\t\"drains\": [\r\n\t  {\"circle\": [1, 1, 0.5]}\r\n\t]\r\n"));
    EXPECT_EQ(after(quirky,
                    [](level::Node& root) {
                        document::remove_elements(root, {{"walls", 0}});
                    }),
              swapped(quirky, "\t\t{\"rect\": [.50, 1.0, 2, 0.20]},  // wide\r\n", ""));
}

TEST(Documents, AreAlwaysUtf8) {
    document::Document document(in_utf16(u"{\"name\": 1, \"hint\": \"é\U0001F4A7\"}"), "");
    document.edit().set("name", level::Node::of("Ω"));
    document.commit();
    EXPECT_EQ(document.bytes(), "{\"name\": \"Ω\", \"hint\": \"é\U0001F4A7\"}");
    document.undo();
    EXPECT_EQ(document.bytes(), "{\"name\": 1, \"hint\": \"é\U0001F4A7\"}");
    EXPECT_EQ(error_code_from([] { document::Document("{\"hint\": \"\xE9\"}", ""); }),
              ErrorCode::not_unicode);
}

void edit_at_random(level::Node& root, Rng& rng) {
    const document::ElementRefs all = document::all_elements(root);
    const auto any = [&] { return all[rng.index_below(all.size())]; };
    const DVec2 at = rounded(DVec2{rng.uniform(0, 4), rng.uniform(0, 3)}, 2);
    const document::ElementTemplate& element_template =
        document::element_templates()[rng.index_below(document::element_templates().size())];
    const document::ElementRefs selection =
        all.empty() ? document::ElementRefs() : document::ElementRefs{any()};
    switch (all.empty() ? 0 : rng.index_below(11)) {
        case 0:
            document::place(root, element_template,
                            element_template.is_drawn()
                                ? level::Node::object({{"rect", level::rect_between(at, at + 0.5)}})
                                : level::Node::object({{"at", level::Node::of(at)}}),
                            "oil");
            break;
        case 1: document::remove_elements(root, {selection[0], any()}); break;
        case 2: document::move_elements(root, selection, {at - 2.0}); break;
        case 3:
            document::move_elements(
                root, selection,
                level::Placement::about(at, 15.0 * static_cast<double>(rng.index_below(24)),
                                        rng.index_below(2) == 0));
            break;
        case 4: document::paste(root, document::copy_to_clipboard(root, selection), at); break;
        case 5: document::make_group(root, selection, at); break;
        case 6: document::ungroup(root, 0); break;
        case 7: document::toggle_wire(root, selection[0], any()); break;
        case 8: document::convert_to_curves(*selection[0].find_in(root)); break;
        default:
            if (const std::vector<document::Handle> handles =
                    document::handles_of(selection[0].list, *selection[0].find_in(root), at, 0.05);
                !handles.empty()) {
                const document::Handle& handle = handles[rng.index_below(handles.size())];
                handle.remove&& rng.index_below(2) == 0 ? handle.remove() : handle.drag(at);
            }
    }
}

bool means_the_same(const level::Node& a, const level::Node& b) {
    return a.kind == b.kind && a.number == b.number && a.text == b.text && a.key == b.key &&
           std::equal(a.children.begin(), a.children.end(), b.children.begin(), b.children.end(),
                      means_the_same);
}

TEST(Documents, RandomEditsRoundTripAndCanAllBeUndone) {
    const std::array texts{quirky, text_at(scene_file("everything"))};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Rng rng(seed);
        document::Document document(texts.at(seed % 2), "");
        std::vector<std::string> steps{document.bytes()};
        for (int i = 0; i < 40; ++i) {
            edit_at_random(document.edit(), rng);
            const level::Node meant = document.root().without_trivia();
            if (document.commit()) steps.push_back(document.bytes());
            ASSERT_TRUE(means_the_same(meant, document.root())) << document.bytes();
        }
        EXPECT_GT(steps.size(), 15U);
        EXPECT_EQ(document::pick_shapes_in(document.root()).size(),
                  document::all_elements(document.root()).size());
        level::Node rest = document.root();
        std::vector<level::Problem> dropped;
        const level::ValidationResult result = document::drop_invalid(rest, "", dropped);
        EXPECT_TRUE(result.level) << result.problems.front().describe("") << document.bytes();
        for (auto step = steps.rbegin(); step != steps.rend(); ++step, document.undo())
            ASSERT_EQ(document.bytes(), *step);
        EXPECT_FALSE(document.can_undo());
        while (document.can_redo()) document.redo();
        EXPECT_EQ(document.bytes(), steps.back());
    }
}

TEST(Edits, GroupingAndUngroupingDoNotChangeHowALevelPlays) {
    const std::string text =
        level_text(R"("size": [4, 3], "signals": [{"id": "a", "timer": {}, "at": [1, 1]}],
        "walls": [{"path": "M 1 1 q 1 -1 2 0", "width": 0.1}], "taps": [{"at": [2, 2], "stock": 1, "when": "a"}])");
    const std::string grouped = after(text, [](level::Node& root) {
        document::make_group(root, {{"walls", 0}, {"signals", 0}}, {1.5, 1});
    });
    const std::string loose = after(grouped, [](level::Node& root) { document::ungroup(root, 0); });
    EXPECT_NE(grouped.find("\"when\": \"group.a\""), std::string::npos);
    EXPECT_EQ(loose.find("groups"), std::string::npos);
    for (const std::string& other : {grouped, loose})
        EXPECT_EQ(level::digest_of(level::parse_level(other, "")),
                  level::digest_of(level::parse_level(text, "")));
}

TEST(Edits, EveryTemplateMakesAValidElementOnceItIsWired) {
    for (const document::ElementTemplate& element_template : document::element_templates()) {
        level::Node root = level::parse_lossless(
            level_text(
                R"("size": [4, 3], "pools": [{"rect": [0, 0, 1, 1]}], "signals": [{"id": "s", "timer": {}}],
            "bodies": [{"id": "b", "circle": [3, 2, 0.2]}], "goals": [{"id": "g", "rect": [3, 0, 1, 1], "need": 0.1}])"),
            "");
        if (element_template.list == "jets") root.set("flood", level::Node::object());
        const std::string_view shape = element_template.list == "pipes"
                                           ? R"({"line": [[1, 1], [2, 2]], "width": 0.1})"
                                       : element_template.is_drawn() ? R"({"rect": [1, 1, 1, 1]})"
                                                                     : R"({"at": [2, 2]})";
        const document::ElementRef ref =
            document::place(root, element_template, level::parse_json(shape, ""), "water");
        EXPECT_EQ(level::outline_in(*ref.find_in(root), 0.01).empty(), !element_template.is_drawn())
            << element_template.name << " must be selectable";
        const std::string_view source = element_template.name == "Turned"   ? "bodies"
                                        : element_template.name == "Filled" ? "goals"
                                                                            : "signals";
        document::toggle_wire(root, {source, 0}, ref);
        for (const level::Problem& problem : level::validate(root, "").problems)
            ADD_FAILURE() << element_template.name << ": " << problem.cause;
    }
}

TEST(Edits, ACopyKeepsItsOwnWiresAndRenamingUpdatesReferences) {
    level::Node root = level::parse_lossless(
        level_text(
            R"("size": [4, 3], "signals": [{"id": "a", "timer": {}}], "taps": [{"at": [2, 2], "stock": 1, "when": "a"}])"),
        "");
    document::paste(root, document::copy_to_clipboard(root, document::all_elements(root)), {1, 0});
    document::change_id(root, "signals", *document::ElementRef{"signals", 0}.find_in(root), "first");
    EXPECT_EQ(root["taps"].items()[0]["when"].text, "first");
    EXPECT_EQ(root["taps"].items()[1]["when"].text, "a-2");
    document::remove_elements(root, {{"signals", 1}});
    EXPECT_EQ(root["taps"].items()[1].find("when"), nullptr);
}

TEST(Edits, CopiesKeepTheirGroupsAndTheirWires) {
    level::Node root = level::parse_lossless(
        level_text(R"("size": [4, 3], "groups": [{"id": "g", "signals": [{"id": "s", "timer": {}}]}],
        "copies": [{"group": "g"}, {"group": "g"}], "taps": [{"at": [2, 2], "stock": 1, "when": "g-2.s"}])"),
        "");
    document::remove_elements(root, {{"copies", 0}});
    document::paste(
        root,
        level::parse_lossless(
            R"({"groups": [{"id": "g", "stars": [{"at": [1, 1]}]}], "copies": [{"group": "g", "id": "new"}]})",
            ""),
        {0, 0});
    const level::Level level = level::parse_level(level::write_json(root), "");
    EXPECT_EQ(level.signals.size(), 1U);
    EXPECT_EQ(level.stars.size(), 1U);
}

TEST(Handles, AMalformedElementHasNoHandles) {
    for (const char* const text :
         {R"({"path": ""})", R"({"line": []})", R"({"rect": [1]})", R"({"shapes": 3})"}) {
        level::Node wall = level::parse_lossless(text, "");
        EXPECT_TRUE(document::handles_of("walls", wall, DVec2(0), 0.05).empty()) << text;
    }
}

TEST(Handles, ACurveStaysSmoothAndANewPointDoesNotChangeIt) {
    const auto dragged = [](DVec2 from, DVec2 to) {
        level::Node wall =
            level::Node::object({{"path", level::Node::of("M 0 0 C 0 1 1 2 2 2 C 3 2 4 1 4 0")},
                                 {"width", level::Node::of(0.1)}});
        for (const document::Handle& handle : document::handles_of("walls", wall, DVec2(0), 0.05)) {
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
    document::DocumentFile open() const { return {file, folder.path() / "drafts", "{}"}; }

    static void set_name(document::DocumentFile& document_file, std::string_view name) {
        document_file.document().edit().set("name", level::Node::of(name));
        document_file.document().commit();
        document_file.autosave();
    }

    static std::string json_named(std::string_view name) { return fmt::format(R"({{"name": "{}"}})", name); }

    ScratchFolder folder;
    fs::path file = folder.write("pond.json", json_named("old"));
};

TEST_F(DocumentFilesTest, UnsavedWorkSurvivesACrashAndSavingRemovesTheAutosave) {
    document::DocumentFile crashed = open();
    set_name(crashed, "new");
    document::DocumentFile document_file = open();
    EXPECT_TRUE(document_file.was_recovered());
    EXPECT_EQ(text_at(file), json_named("old"));
    EXPECT_TRUE(document_file.save());
    EXPECT_EQ(text_at(file), json_named("new"));
    EXPECT_TRUE(fs::is_empty(folder.path() / "drafts"));
    document_file.document().undo();
    EXPECT_EQ(document_file.document().bytes(), json_named("old"));
}

TEST_F(DocumentFilesTest, AnExternalChangeIsNeverOverwrittenWithoutAsking) {
    document::DocumentFile document_file = open();
    write_file(file, json_named("theirs"));
    EXPECT_TRUE(document_file.reload_if_changed());
    set_name(document_file, "mine");
    write_file(file, json_named("theirs again"));
    EXPECT_FALSE(document_file.reload_if_changed());
    EXPECT_FALSE(document_file.save());
    EXPECT_FALSE(open().save());  // It is not overwritten after a crash either.
    EXPECT_EQ(text_at(file), json_named("theirs again"));
    EXPECT_EQ(text_at(document_file.overwrite().value()), json_named("theirs again"));
    EXPECT_EQ(text_at(file), json_named("mine"));
    set_name(document_file, "mine again");
    write_file(file, json_named("theirs"));
    EXPECT_EQ(text_at(document_file.take_theirs()), json_named("mine again"));
    const fs::path other = file.parent_path() / "other.json";
    write_file(other, "older");
    EXPECT_EQ(text_at(document_file.save_as(other).value()), "older");
    EXPECT_EQ(text_at(other), json_named("theirs"));
}

TEST_F(DocumentFilesTest, ADeletedFileCountsAsUnsavedAndAnotherEditorsWorkIsKept) {
    document::DocumentFile first = open();
    document::DocumentFile second = open();
    set_name(first, "first");
    set_name(second, "second");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path() / "drafts"), {}), 3);
    EXPECT_TRUE(first.save());
    EXPECT_EQ(open().document().bytes(), json_named("second"));
    fs::remove(file);
    first.reload_if_changed();
    EXPECT_FALSE(first.is_saved());
}

TEST_F(DocumentFilesTest, AUtf16FileOpensAsSavedAndIsWrittenAsUtf8) {
    write_file(file, in_utf16(u"{\"name\": \"old\"}"));
    document::DocumentFile document_file = open();
    EXPECT_TRUE(document_file.is_saved());
    EXPECT_FALSE(document_file.reload_if_changed());
    set_name(document_file, "new");
    EXPECT_TRUE(document_file.save());
    EXPECT_EQ(text_at(file), json_named("new"));
}

TEST_F(DocumentFilesTest, UnsavedWorkThatCannotBeReadIsKeptAndNamed) {
    document::DocumentFile crashed = open();
    set_name(crashed, "new");
    for (const fs::directory_entry& kept : fs::directory_iterator(folder.path() / "drafts")) {
        if (kept.path().extension() == ".json") write_file(kept, json_named("\xE9"));
    }
    EXPECT_EQ(text_at(open().unreadable_autosave()), json_named("\xE9"));
}

TEST_F(DocumentFilesTest, AFullDiskLeavesAConflictAsItWas) {
    document::DocumentFile document_file = open();
    const std::string mine(100, 'm');
    set_name(document_file, mine);
    write_file(file, json_named("theirs"));
    {
        const FullDisk full(50);
        EXPECT_EQ(error_code_from([&] { document_file.overwrite(); }), ErrorCode::unwritable);
        EXPECT_EQ(error_code_from([&] { document_file.take_theirs(); }), ErrorCode::unwritable);
    }
    EXPECT_EQ(document_file.document().bytes(), json_named(mine));
    EXPECT_EQ(text_at(file), json_named("theirs"));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST_F(DocumentFilesTest, AnInvalidExternalChangeIsNeitherLoadedNorLost) {
    document::DocumentFile document_file = open();
    write_file(file, "{\"name\": ");
    EXPECT_EQ(error_code_from([&] { document_file.reload_if_changed(); }), ErrorCode::syntax);
    EXPECT_EQ(document_file.document().bytes(), json_named("old"));
    EXPECT_FALSE(document_file.save());
}

}  // namespace
}  // namespace slosh
