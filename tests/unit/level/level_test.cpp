#include "scenes.h"
#include "slosh/base/rng.h"
#include "slosh/base/trig.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/limits.h"

#include <gtest/gtest.h>

#include <array>
#include <clocale>

namespace slosh {
namespace {

using namespace std::string_literals;

const std::string clean = R"({
  "format": 1,
  "name": "Café",
  "size": [4, 3],
  "max_tilt": 30,
  "walls": [{"path": "M 0 1 L 1.5 0.5", "width": 0.1}],
  "pools": [{"liquid": "water", "rect": [0, 2, 1, 0.5]}],
  "bodies": [{"id": "cork", "circle": [2, 2, 0.25], "spin": -5}],
  "goals": [{"id": "cup", "liquid": "water", "rect": [3, 0, 1, 1], "need": 0.5}]
})";

std::string changed(std::string_view from, std::string_view to, std::string text = clean) {
    EXPECT_NE(text.find(from), std::string::npos) << from;
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string widened(std::string_view before, std::string_view after) {
    std::string wide;
    for (const char c : changed("é", "\xE9")) wide.append(before).append(1, c).append(after);
    return wide;
}

std::string repeated(std::size_t count, const std::function<std::string(std::size_t)>& item) {
    std::string list;
    for (std::size_t i = 0; i < count; ++i) list.append(i == 0 ? "" : ",").append(item(i));
    return list;
}

TEST(Level, DefaultsAreThoseOfTheManual) {
    const level::Level level = level_with(R"("size": [4, 3], "bodies": [{"id": "b", "rect": [1, 1, 1, 1]}])");
    EXPECT_EQ(level.view, level::View::side);
    EXPECT_EQ(level.gravity, 10);
    EXPECT_EQ(level.max_tilt, 45);
    EXPECT_EQ(level.spacing, 0.0375f);
    EXPECT_EQ(level.bodies[0].density, 1);
    EXPECT_EQ(level.bodies[0].friction, 0.3f);
    EXPECT_EQ(level.bodies[0].bounce, 0.1f);
    EXPECT_FALSE(level.bodies[0].drive);
}

TEST(Level, AcceptsCommonEncodingsAndLenientJson) {
    const std::vector<std::string> forms{
        "\xEF\xBB\xBF" + clean,
        "\xFF\xFE" + widened("", "\0"s),
        "\xFE\xFF" + widened("\0"s, ""),
        "\xFF\xFE\0\0"s + widened("", "\0\0\0"s),
        "\0\0\xFE\xFF"s + widened("\0\0\0"s, ""),
        changed("\n", "\r\n"),
        changed("\n", " // note \"\r"),
        changed(": ", ":\u00A0/* , ] */\t"),
        changed("]", ",]"),
        changed("\"walls\"", "\"WALLS\""),
        changed("max_tilt", "maxTilt"),
        changed("\"water\"", "\" Water \""),
        changed("0.25", "\" .25\""),
        changed("0.25", "+.25"),
        changed("30", "30."),
        changed("-5", "\u22125"),
        changed("\"spin\"", R"("$comment": "//", "density": null, "spin")"),
    };
    const std::uint64_t digest = level::digest_of(level::parse_level(clean, "a.json"));
    for (const std::string& form : forms) {
        const level::Level level = level::parse_level(form, "a.json");
        EXPECT_EQ(level::digest_of(level), digest) << form;
        EXPECT_EQ(level.name, "Café");
    }
    EXPECT_NE(level::digest_of(level::parse_level(changed("0.25", "0.26"), "a.json")), digest);
}

TEST(Level, AnEncodingIsNeverGuessed) {
    const std::vector<std::string> forms{
        changed("é", "\xE9"),
        changed("Café", "\xC2\xEE\xE4\xE0"),
        "\xEF\xBB\xBF" + changed("é", "\xE9"),
        clean + "// \xE9",
        changed("é", "\xED\xA0\x80"),
        widened("", "\0"s),
        "{\0}\0"s,
        "\xFF\xFE" + widened("", "\0"s) + " ",
        "\xFF\xFE" + widened("", "\0"s) + "\0\xD8"s,
        "\xFF\xFE\0\0\0\0\x11\0"s,
    };
    for (const std::string& form : forms) {
        const std::optional<Error> error = error_from([&] { level::parse_level(form, "a.json"); });
        ASSERT_TRUE(error) << form;
        EXPECT_EQ(error->code(), ErrorCode::not_unicode) << form;
        EXPECT_TRUE(std::string_view(error->what()).ends_with("save it as UTF-8")) << error->what();
    }
}

TEST(Level, ABodysPointsAreCountedAsTheyAreListed) {
    const auto error_code_of = [](std::string_view shape, std::size_t count, std::size_t listed) {
        const auto point = [&](std::size_t i) {
            const DVec2 at =
                2.0 + direction(2 * pi * static_cast<double>(i % count) / static_cast<double>(count));
            return fmt::format("[{}, {}]", at.x, at.y);
        };
        return error_code_from([&] {
            level_with(fmt::format(R"("size": [4, 4], "bodies": [{{"id": "b", {}: [{}]}}])", shape,
                                   repeated(listed, point)));
        });
    };
    constexpr std::size_t most = level::limits::body_points;
    for (const std::string_view shape : {R"("polygon")", R"("width": 0.1, "line")"}) {
        EXPECT_EQ(error_code_of(shape, most + 1, most + 1), ErrorCode::over_limit) << shape;
        EXPECT_EQ(error_code_of(shape, most, most), std::nullopt) << shape;
        EXPECT_EQ(error_code_of(shape, most, most + 1), std::nullopt) << "a closing point is not a new one";
    }
}

TEST(Level, AColourHasThreeDigitsOrSix) {
    for (const std::string_view red : {"#f00", "F00", " #Ff0000 "})
        EXPECT_EQ(level::parse_colour(red), 0xFF0000U) << red;
    for (const std::string_view wrong : {"", "#f0", "#f000", "#ff00zz", "red"})
        EXPECT_FALSE(level::parse_colour(wrong)) << wrong;
}

TEST(Level, TheLocaleChangesNothing) {
    const std::uint64_t digest = level::digest_of(level::parse_level(clean, "a.json"));
    // NOLINTBEGIN(concurrency-mt-unsafe)
    if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) GTEST_SKIP() << "no German locale is installed";
    EXPECT_EQ(level::digest_of(level::parse_level(changed("0.25", "\"0.25\""), "a.json")), digest);
    EXPECT_NE(std::setlocale(LC_ALL, "C"), nullptr);
    // NOLINTEND(concurrency-mt-unsafe)
}

TEST(Level, AnErrorReportsItsLineItsPathAndItsCode) {
    struct Case {
        std::string text;
        ErrorCode code;
        std::string_view place;
    };
    const std::vector<Case> cases{
        {" // nothing\n", ErrorCode::empty, "1: "},
        {clean.substr(0, clean.find("2, 0.25")), ErrorCode::syntax, "8: bodies[0].circle: "},
        {changed("30,", "30"), ErrorCode::syntax, "6: "},
        {changed("0.1}", "0,1}"), ErrorCode::syntax, "6: walls[0]: "},
        {changed("\"cork\"", "'cork'"), ErrorCode::syntax, "8: bodies[0].id: "},
        {changed("\"Café\"", "\"Café"), ErrorCode::syntax, "3: name: "},
        {changed("30", "1e999"), ErrorCode::syntax, "5: max_tilt: "},
        {clean + "\n}", ErrorCode::syntax, "11: "},
        {clean + "\0{"s, ErrorCode::not_unicode, "10: "},
        {"[]", ErrorCode::wrong_type, "1: "},
        {changed("\"spin\"", "\"spinn\""), ErrorCode::unknown_key, "8: bodies[0].spinn: "},
        {changed("\"format\"", "\"formt\""), ErrorCode::unknown_key, "2: formt: "},
        {changed("\"max_tilt\": 30", "\"Size\": [1, 1]"), ErrorCode::repeated_key, "5: Size: "},
        {changed("\"format\": 1", R"("format": 2, "taps": [])"), ErrorCode::newer_format, "2: format: "},
        {changed("\"format\": 1", "\"format\": 0"), ErrorCode::out_of_range, "2: format: "},
        {changed(R"("id": "cork", )", ""), ErrorCode::missing_key, "8: bodies[0]: "},
        {changed("[4, 3]", "[4,5, 3]"), ErrorCode::wrong_type, "4: size: "},
        {changed("[4, 3]", "[4, -3]"), ErrorCode::out_of_range, "4: size: "},
        {changed("30", "true"), ErrorCode::wrong_type, "5: max_tilt: "},
        {changed("30", "181"), ErrorCode::out_of_range, "5: max_tilt: "},
        {changed("\"water\"", "\"wine\""), ErrorCode::unknown_name, "7: pools[0].liquid: "},
        {changed("L 1.5", "K 1.5"), ErrorCode::bad_path_data, "6: walls[0].path: "},
        {changed(", \"width\": 0.1", ""), ErrorCode::no_area, "6: walls[0].path: "},
        {changed("0.25]", "0]"), ErrorCode::no_area, "8: bodies[0].circle: "},
        {changed("0.25]", "0.001]"), ErrorCode::no_area, "8: bodies[0]: "},
        {changed("1, 0.5]", "1, -0.5]"), ErrorCode::no_area, "7: pools[0].rect: "},
        {changed("\"spin\": -5", "\"rect\": [1, 1, 1, 1]"), ErrorCode::contradiction,
         "8: bodies[0].circle: "},
        {changed("-5", "90000"), ErrorCode::over_limit, "8: bodies[0]: "},
        {changed("\"need\": 0.5", "\"need\": 50"), ErrorCode::out_of_range, "9: goals[0].need: "},
        {changed("\"need\": 0.5", R"("need": 0.5, "amount": 1)"), ErrorCode::contradiction,
         "9: goals[0].amount: "},
        {changed("[3, 0, 1, 1]", "[30, 0, 1, 1]"), ErrorCode::contradiction, "9: goals[0]: "},
        {changed("[0, 2, 1, 0.5]", "[0, 20, 1, 0.5]"), ErrorCode::contradiction, "9: goals[0]: "},
    };
    for (const Case& mistake : cases) {
        const std::optional<Error> error = error_from([&] { level::parse_level(mistake.text, "a.json"); });
        ASSERT_TRUE(error) << mistake.text;
        EXPECT_EQ(error->code(), mistake.code) << error->what();
        EXPECT_TRUE(std::string_view(error->what()).starts_with("a.json:"s.append(mistake.place)))
            << error->what();
    }
}

TEST(Level, ATypingErrorGetsASpecificMessage) {
    const std::vector<std::array<std::string_view, 3>> cases{
        {R"("max_tilt")", "max_tilt", "quotes"},
        {R"("name")", "name", "quotes"},
        {R"("name")", "'name'", "quotes"},
        {R"("name")", "“name”", "quotes"},
        {"30", "30deg", "unit"},
        {"30", "030", "start with"},
        {"0.25", "0,05", "decimal comma"},
        {R"("Café")", R"("Café)", "close"},
        {"30,", "30", "comma"},
    };
    for (const auto& [from, to, cause] : cases) {
        const std::string text = changed(from, to);
        const std::string message = error_from([&] { level::parse_level(text, "a.json"); }).value().what();
        EXPECT_NE(message.find(cause), std::string::npos) << to << ": " << message;
    }
}

TEST(Level, EachLimitIsRefused) {
    const auto body = [](std::size_t i) {
        return fmt::format(R"({{"id": "b{}", "circle": [1, 1, 0.1]}})", i);
    };
    const auto point = [](std::size_t i) { return fmt::format("[{}, 1]", i % 3); };
    const auto slat = [](std::size_t i) {
        const double at = static_cast<double>(i) / 100;
        return i % 2 == 0 ? fmt::format(R"({{"rect": [{}, 0, 0.01, 4]}})", at)
                          : fmt::format(R"({{"rect": [0, {}, 4, 0.01]}})", at);
    };
    const std::vector<std::string> cases{
        R"("size": [376, 1])",
        R"("size": [200, 200])",
        R"("size": [50, 50], "pools": [{"rect": [0, 0, 50, 50]}])",
        R"("size": [4, 4], "bodies": [{"id": "b", "rect": [0, 0, 1000, 1]}])",
        R"("size": [4, 4], "bodies": [)" + repeated(level::limits::bodies + 1, body) + "]",
        R"("size": [4, 4], "walls": [{"width": 1, "line": [)" + repeated(level::limits::points + 1, point) +
            "]}]",
        R"("size": [4, 4], "walls": [{"width": 1, "line": [)" + repeated(50'000, point) + "]}]",
        R"("size": [4, 4], "walls": [)" + repeated(400, slat) + "]",
        R"("size": )" + std::string(level::limits::nesting, '['),
        R"("size": [4, 4], "hint": ")" + std::string(level::limits::text_bytes + 1, 'a') + '"',
    };
    for (const std::string& keys : cases)
        EXPECT_EQ(error_code_from([&] { level_with(keys); }), ErrorCode::over_limit) << keys.substr(0, 70);
}

TEST(Level, TwoHundredThousandParticlesLoad) {
    const sim::Simulation simulation(
        level_with(R"("size": [187.5, 3], "pools": [{"rect": [0, 0, 187.5, 1.5]}])"));
    EXPECT_EQ(simulation.liquid().count(), 200'000);
}

TEST(Level, ShapesMayReachFarPastTheBoard) {
    sim::Simulation simulation(
        level_with(R"("size": [1.5, 1.5], "pools": [{"rect": [-9000, -9000, 18000, 9001.05]}],
        "walls": [{"line": [[-9000, 0], [9000, 0]], "width": 0.6}, {"circle": [500, 500, 1]}],
        "drains": [{"circle": [-5, -5, 1]}])"));
    run_for(simulation, 0.5);
    EXPECT_EQ(simulation.liquid().count(), 40 * 20);
    for (const physics::Particle& particle : simulation.liquid().particles())
        ASSERT_GT(particle.position.y, 0.3f);
}

TEST(Level, ADamagedFileIsRefusedOrPlaysButNeverAborts) {
    const std::string whole = level::read_json_bytes(scene_file("workshop"));
    const std::vector<std::string_view> scraps{"0", "9", "-",  "e9", "e-9",  "00", ".",
                                               ",", "]", "\"", " ",  "\xFF", "1"};
    Rng rng(8);
    int played = 0;
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::string text = whole;
        const std::size_t at = text.find_first_of("0123456789", rng.next() % (text.size() - 20));
        text.replace(at, rng.next() % 2, scraps[rng.next() % scraps.size()]);
        const auto play = [&] {
            sim::Simulation simulation(level::parse_level(text, "a.json"));
            if (simulation.liquid().count() < 5000) rock_for(simulation, 0.05);
        };
        played += error_from(play) ? 0 : 1;
    }
    EXPECT_GT(played, 50);
    EXPECT_LT(played, 250);
}

}  // namespace
}  // namespace slosh
