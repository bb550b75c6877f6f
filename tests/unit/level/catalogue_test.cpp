#include "slosh/base/error.h"
#include "slosh/base/plural_rule.h"
#include "slosh/base/translation.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

constexpr std::string_view russian_catalogue = R"po(# A comment.
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "Open"
msgstr "Открыть"

msgctxt "level"
msgid "Open"
msgstr "Простор"

msgid "{} medal"
msgid_plural "{} medals"
msgstr[0] "{} медаль"
msgstr[1] "{} медали"
msgstr[2] "{} медалей"

#, fuzzy
msgid "Unsure"
msgstr "?"

msgid "Empty"
msgstr ""

msgid "Say \"{}\""
msgstr "Скажи {1}"
)po";

class CatalogueTest : public testing::Test {
public:
    CatalogueTest() { set_catalogue(Catalogue(russian_catalogue, "ru.po")); }
    ~CatalogueTest() override { set_catalogue({}); }
    CatalogueTest(const CatalogueTest&) = delete;
    CatalogueTest& operator=(const CatalogueTest&) = delete;
};

TEST_F(CatalogueTest, TranslatesByContextAndCount) {
    EXPECT_EQ(tr("Open"), "Открыть");
    EXPECT_EQ(tr_in("level", "Open"), "Простор");
    std::string medals;
    for (const int count : {1, 3, 11, 21, 0}) medals += tr_plural("{} medal", "{} medals", count) + ", ";
    EXPECT_EQ(medals, "1 медаль, 3 медали, 11 медалей, 21 медаль, 0 медалей, ");
}

TEST_F(CatalogueTest, LeavesInEnglishWhatIsMissingUnsureOrBroken) {
    for (const char* const text : {"Missing", "Unsure", "Empty", ""}) EXPECT_EQ(tr(text), text);
    EXPECT_EQ(tr_plural("{} star", "{} stars", 2), "2 stars");
    EXPECT_EQ(tr_format("Say \"{}\"", "{}"), "Say \"{}\"");
}

TEST_F(CatalogueTest, APacksOwnWordsComeFirstHoweverItsFileWasSaved) {
    const Catalogue pack("\xEF\xBB\xBFmsgid \"Open\"\r\n  msgstr\t\"Поле\"  \r\n", "");
    EXPECT_EQ(tr_level("Open", &pack), "Поле");
    EXPECT_EQ(tr_level("Open", nullptr), "Простор");
}

TEST(Catalogue, NamesTheLineOfAMistake) {
    for (const char* const text :
         {"msgid \"a\"\nmsgstr \"b", "msgid \"a\"\nmsgid \"b\"", "msgid \"a\"\nmsgstr “b”", "\nmsgstr \"b\"",
          "msgid \"a\"\nmsgstr[0] \"b\"", "msgid \"a\"\nmsgstr \"\"b\"\"", "\nmsgid \"a\"", "#\n\"a\"",
          "\nmsgid \"\"\nmsgstr \"plural=(n;\""}) {
        try {
            const Catalogue catalogue(text, "de.po");
            ADD_FAILURE() << text;
        } catch (const Error& error) {
            EXPECT_TRUE(std::string_view(error.what()).starts_with("de.po:2: ")) << error.what();
        }
    }
}

TEST(PluralRule, FollowsThePrecedenceOfCAndSurvivesAnything) {
    EXPECT_EQ(plural_form_of("1 + 2 * n == 7 ? 10 - 2 - 3 : 0", 3), 5U);
    EXPECT_EQ(plural_form_of("!n || n <= 1", 0), 1U);
    EXPECT_EQ(plural_form_of("n / 0 + n % 0", 3), 0U);
    for (const std::string& rule :
         {std::string(), std::string("n >"), std::string("n ? 1"), std::string(100'000, '(')})
        EXPECT_EQ(plural_form_of(rule, 1), std::nullopt);
}

}  // namespace
}  // namespace slosh
