#include "app/screens/map_layout.h"
#include "app/translator.h"
#include "app_fixture.h"
#include "slosh/gfx/text_shaper.h"
#include "slosh/level/pack/pack_writer.h"
#include "slosh/render/renderer.h"

#include <sstream>

namespace slosh {
namespace {

TEST(Languages, TheFirstOfTheSystemsThatTheGameHasIsTaken) {
    const auto code_for = [](const std::vector<std::string>& locales) {
        return app::language_among(locales).code;
    };
    EXPECT_EQ(code_for({"de_AT.UTF-8"}), "de");
    EXPECT_EQ(code_for({"sv", "pt-PT", "de"}), "pt_BR");
    EXPECT_EQ(code_for({"en_GB", "fr"}), "en");
    EXPECT_EQ(code_for({"C", "", "../de"}), "en");
}

TEST_F(AppTest, TheLanguageFollowsTheSystemChangesAtOnceAndIsKept) {
    constexpr SDL_Scancode down = SDL_SCANCODE_DOWN;
    SDL_setenv("LC_ALL", "de_DE.UTF-8", 1);
    start();
    press({down, down, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(shows("Sprache"));
    press({down, down, down, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(shows("Idioma"));
    start();
    EXPECT_EQ(tr("Language"), "Idioma");
}

TEST_F(AppTest, APackBringsItsOwnTranslations) {
    home().write("sink/1.json", level_text(puddle_keys));
    home().write("sink/locale/fr.po", "msgid \"Test\"\nmsgstr \"Essai\"\n");
    home().write("settings.json", R"({"format": 1, "language": "fr"})");
    start();
    drop(home().write("a.slosh", level::pack_folder(level::open_pack(home().path() / "sink")).zip));
    press({SDL_SCANCODE_RETURN});
    EXPECT_TRUE(shows("Essai"));
}

Catalogue catalogue_of(const Language& language) {
    const std::filesystem::path file = app::data_folder() / "locale" / fmt::format("{}.po", language.code);
    return language.code == "en" ? Catalogue() : Catalogue(read_file(file, Catalogue::max_bytes), "");
}

TEST_F(AppTest, EveryLevelsNameFitsItsLabelOnTheMapInEachLanguage) {
    start();
    const std::vector<app::LevelEntry> campaign = app::read_campaign(app::data_folder());
    const float width = app::MapLayout(campaign, render::Layout(phone).size).label_width();
    gfx::Canvas& canvas = app().renderer().canvas();
    canvas.set_text_observer(
        [](std::string_view text, const Aabb& /*box*/) { EXPECT_FALSE(text.ends_with("…")) << text; });
    for (const Language& language : languages) {
        set_catalogue(catalogue_of(language));
        for (const app::LevelEntry& entry : campaign)
            render::draw_fitted(canvas, tr_level(entry.read_name(), nullptr), Vec2(100),
                                {13, gfx::Colour(1), gfx::FontWeight::bold}, width, 2);
    }
}

// Each word grows by a third, which is more than most languages need.
std::string lengthened(const std::string& text) {
    std::string longer;
    std::istringstream words(text);
    for (std::string word; words >> word;)
        longer += (longer.empty() ? "" : " ") + word + std::string((word.size() + 2) / 3, 'e');
    return longer;
}

// Every catalogue has every text, so any of them can give the English.
Catalogue lengthened_catalogue() {
    std::istringstream lines(read_file(app::data_folder() / "locale" / "de.po", Catalogue::max_bytes));
    std::string file;
    std::string english;
    for (std::string line; std::getline(lines, line);) {
        const std::size_t quote = line.find('"');
        if (line.starts_with("msgid")) english = line.substr(quote + 1, line.size() - quote - 2);
        if (line.starts_with("msgstr"))
            line = fmt::format("{}\"{}\"", line.substr(0, quote), lengthened(english));
        if (line.starts_with("msg")) file += line + '\n';
    }
    return {file, "lengthened"};
}

class EveryScreenFits : public ScreenTest {
protected:
    static constexpr glm::ivec2 smallest{320, 568};

    // Returns what is cut short, off the screen or on top of other text.
    std::set<std::string> misfits() {
        std::vector<std::pair<std::string, Aabb>> drawn;
        app().renderer().canvas().set_text_observer(
            [&](std::string_view text, const Aabb& box) { drawn.emplace_back(text, box); });
        app::send_mouse(SDL_MOUSEMOTION, Vec2(nudge_ += 0.004f, 0.01f));  // A still screen is not drawn.
        app().frame(0.001);
        app().renderer().canvas().set_text_observer({});
        EXPECT_TRUE(app().was_drawn() && !drawn.empty());

        std::set<std::string> found;
        for (auto line = drawn.begin(); line != drawn.end(); ++line) {
            const auto& [text, box] = *line;
            if (text.ends_with("…") && !may_be_shortened(text)) found.insert("shortened: " + text);
            if (box.low.x < 0 || box.high.x > app().renderer().canvas().size().x)
                found.insert("off the screen: " + text);
            for (auto other = drawn.begin(); other != line && !is_dialog(); ++other) {
                if (other->second.expanded(-0.5f).overlaps(box) && other->first != text)
                    found.insert(text + " is over " + other->first);
            }
        }
        return found;
    }

private:
    // A dialog hides the board's words.
    static bool is_dialog() {
        return GetParam() == "paused" || GetParam() == "poured" || GetParam() == "spilled";
    }

    // A folder's path may be of any length.
    static bool may_be_shortened(const std::string& text) { return text.starts_with('/'); }

    float nudge_ = 0;
};

// Set SLOSH_PICTURES to a folder to see each screen in each language.
TEST_P(EveryScreenFits, InEachLanguageAndWithLongerText) {
    set_window_size(smallest);
    SDL_setenv("HOME", home().path().c_str(), 1);
    const auto check = [&](std::string_view language) {
        for (const std::string& misfit : misfits()) ADD_FAILURE() << language << ": " << misfit;
        if (const char* const folder = SDL_getenv("SLOSH_PICTURES"))
            render::read_pixels(smallest).write_png(std::filesystem::path(folder) /
                                                    fmt::format("{}-{}.png", language, GetParam()));
    };
    walk_to(GetParam());
    wait(GetParam() == "poured" || GetParam() == "spilled" ? 7 : 1.5);
    for (int page = 0; page < (GetParam() == "Levels" ? 1 : 3); ++page) {
        for (const Language& language : languages) {
            set_catalogue(catalogue_of(language));
            app().renderer().canvas().shaper().set_language(std::string(language.code));
            check(fmt::format("{}{}", language.code, page));
        }
        set_catalogue(lengthened_catalogue());
        check(fmt::format("long{}", page));
        if (GetParam() != "Settings" && GetParam() != "Keys" && GetParam() != "Lab" &&
            GetParam() != "Metaballs")
            break;
        for (int row = 0; row < 8; ++row) press({SDL_SCANCODE_DOWN});
    }
}

INSTANTIATE_TEST_SUITE_P(AtTheSmallestSize, EveryScreenFits,
                         testing::Values("Slosh", "Levels", "Daily", "Settings", "Language", "Keys",
                                         "Credits", "Open", "Sandbox", "Tank", "Metaballs", "Lab", "Test",
                                         "paused", "hint", "spilled", "poured", "replay", "Photo"),
                         [](const testing::TestParamInfo<std::string>& screen) { return screen.param; });

}  // namespace
}  // namespace slosh
