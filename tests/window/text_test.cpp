#include "slosh/app/campaign.h"
#include "slosh/gfx/text_shaper.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

class TextTest : public testing::Test {
protected:
    std::vector<std::uint32_t> glyphs_of(std::string_view text) {
        std::vector<std::uint32_t> ids;
        for (const gfx::ShapedText::Glyph& glyph : shaper_.shape(text, gfx::FontWeight::medium).glyphs)
            ids.push_back(glyph.id);
        return ids;
    }

private:
    gfx::TextShaper shaper_{app::data_folder()};
};

TEST_F(TextTest, NoCommonScriptIsDrawnAsBoxes) {
    for (const char* const text : {"Ærøskøbing", "Водопад", "Καταρράκτης", "水の迷路", "简体迷宫", "نافورة",
                                   "מזרקה", "फव्वारा", "น้ำพุ"}) {
        const std::vector<std::uint32_t> ids = glyphs_of(text);
        EXPECT_TRUE(!ids.empty() && std::count(ids.begin(), ids.end(), 0U) == 0) << text;
    }
}

TEST_F(TextTest, AccentsComposeArabicJoinsAndDevanagariReorders) {
    EXPECT_EQ(glyphs_of("e\u0301"), glyphs_of("é"));
    const std::vector<std::uint32_t> joined = glyphs_of("ههه");
    EXPECT_EQ(std::count(joined.begin(), joined.end(), glyphs_of("ه").front()), 0);
    EXPECT_EQ(glyphs_of("कि").back(), glyphs_of("क").front());
}

TEST_F(TextTest, WordsFromRightToLeftKeepTheirNumbersInOrder) {
    std::vector<std::uint32_t> expected;
    for (const char* const piece : {"a ", "ג", " 12 ", "ב", "א"}) {
        for (const std::uint32_t id : glyphs_of(piece)) expected.push_back(id);
    }
    EXPECT_EQ(glyphs_of("a אב 12 ג"), expected);
}

TEST(LineBreaks, FollowUnicodesRules) {
    EXPECT_EQ(gfx::line_breaks_in("at 1.5\u00A0m up"), (std::vector<std::size_t>{3, 10, 12}));
    EXPECT_EQ(gfx::line_breaks_in("水を、注ぐ。"), (std::vector<std::size_t>{3, 9, 12, 18}));
}

}  // namespace
}  // namespace slosh
