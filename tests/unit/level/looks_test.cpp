#include "scenes.h"
#include "slosh/qa/lint/level_linter.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

std::string png_of_size(char high_byte) {
    return std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18) + high_byte +
           std::string("\1\0\0\0\1IEND", 9);
}

class PictureTest : public testing::Test {
protected:
    std::string problems_with(std::string_view name) const {
        const std::string text =
            level_text(fmt::format(R"("size": [2, 2], "decor": [{{"picture": "{}", "at": [1, 1]}}])", name));
        std::string codes;
        for (const level::Problem& problem :
             qa::LevelReview(text, (folder_.path() / "levels/a.json").string()).problems)
            codes += problem.code;
        return codes;
    }

    ScratchFolder& folder() { return folder_; }

private:
    ScratchFolder folder_;
};

TEST(Looks, ChangeNeitherPlayNorTheDigest) {
    const auto run = [](std::string_view look, std::string_view rest) {
        sim::Simulation simulation(level_with(fmt::format(
            R"("size": [3, 2], "pools": [{{"rect": [0, 1, 1, 0.5]}}], "bodies": [{{"id": "b", "circle": [2, 1, 0.2]{0}}}],
            "walls": [{{"rect": [0, 0, 1, 0.5]{0}}}, {{"circle": [1.2, 0.4, 0.3]}}]{1})",
            look, rest)));
        run_for(simulation, 1);
        return std::pair(level::digest_of(simulation.level()), simulation.snapshot());
    };
    EXPECT_EQ(run("", ""),
              run(R"(, "material": "ice", "colour": "#842")", R"(, "theme": "frost", "lessons": false,
        "ground": {"material": "brick"}, "decor": [{"rect": [0, 0, 3, 1]}, {"prop": "tree", "at": [2, 1], "on": "b"}])"));
}

TEST(Looks, DecorIsOneThingInOnePlace) {
    const auto error_of = [](std::string_view item) {
        return error_code_from([&] { level_with(fmt::format(R"("size": [2, 2], "decor": [{}])", item)); });
    };
    EXPECT_EQ(error_of(R"({"colour": "#fff"})"), ErrorCode::missing_key);
    EXPECT_EQ(error_of(R"({"prop": "tree"})"), ErrorCode::missing_key);
    EXPECT_EQ(error_of(R"({"prop": "tre", "at": [1, 1]})"), ErrorCode::unknown_name);
    EXPECT_EQ(error_of(R"({"prop": "tree", "text": "A", "at": [1, 1]})"), ErrorCode::contradiction);
    EXPECT_EQ(error_of(R"({"rect": [0, 0, 1, 1], "angle": 5})"), ErrorCode::contradiction);
    EXPECT_EQ(error_of(R"({"text": "A", "at": [1, 1], "on": "none"})"), ErrorCode::unknown_name);
    std::string texts = R"({"text": "A", "at": [1, 1]})";
    for (int i = 0; i < 64; ++i) texts += fmt::format(R"(, {{"text": "{}", "at": [1, 1]}})", i);
    EXPECT_EQ(error_of(texts), ErrorCode::over_limit);
    EXPECT_EQ(error_of(R"({"text": "A", "at": [-9, 40]})"), std::nullopt);
}

TEST(Looks, AMirroredCopyFlipsAPropButNotAText) {
    const level::Level level =
        level_with(R"("size": [4, 2], "copies": [{"group": "g", "at": [2, 0], "mirror": true}],
        "groups": [{"id": "g", "decor": [{"prop": "flag", "at": [1, 1], "angle": 30}, {"text": "A", "at": [1, 1]}]}])");
    EXPECT_EQ(level.decor.at(0).pose.position, Vec2(1, 1));
    EXPECT_NEAR(level.decor.at(0).pose.axis.y, -0.5, 1e-6);
    EXPECT_TRUE(level.decor.at(0).is_flipped);
    EXPECT_FALSE(level.decor.at(1).is_flipped);
}

TEST(Looks, ASignalThatOnlyDecorAnswersIsInUse) {
    EXPECT_TRUE(qa::LevelReview(level_text(R"("size": [2, 2], "signals": [{"id": "t", "timer": {}}],
        "decor": [{"prop": "bulb", "at": [1, 1], "when": "t"}])"),
                                "")
                    .problems.empty());
}

TEST_F(PictureTest, IsReadOnlyFromWithinTheLevelsFolder) {
    folder().write("secret.png", png_of_size(0));
    folder().write("levels/art/own.png", png_of_size(0));
    std::filesystem::create_symlink(folder().path() / "secret.png", folder().path() / "levels/link.png");
    std::filesystem::create_directory_symlink(folder().path(), folder().path() / "levels/up");
    for (const char* const name : {"art/own.png", R"(art\\own.png)", "./art/../art/own.png"})
        EXPECT_EQ(problems_with(name), "") << name;
    for (const std::string& name :
         {std::string("../secret.png"), std::string("art/../../secret.png"), std::string("link.png"),
          std::string("up/secret.png"), std::string("C:/secret.png"),
          (folder().path() / "secret.png").generic_string()})
        EXPECT_EQ(problems_with(name), "out_of_range") << name;
    EXPECT_EQ(problems_with("none.png"), "missing_picture");
}

TEST_F(PictureTest, IsRefusedOrWarnedOfByCause) {
    std::string crowded = "<svg>";
    for (int i = 0; i < 2000; ++i) crowded += "<g/>";
    for (const auto& [name, bytes, code] : std::vector<std::array<std::string, 3>>{
             {"wide.png", png_of_size(8), "over_limit"},
             {"short.png", png_of_size(0).substr(0, 25), "syntax"},
             {"photo.png", "\xFF\xD8\xFF", "wrong_type"},
             {"photo.jpg", "", "wrong_type"},
             {"heavy.svg", std::string(300'000, ' '), "over_limit"},
             {"crowded.svg", crowded + "</svg>", "over_limit"},
             {"short.svg", "<svg><rect", "syntax"},
             {"words.svg", "<svg><text>A</text></svg>", "picture_feature"},
             {"dashed.svg", R"(<svg><path stroke-dasharray="1 2"/></svg>)", "picture_feature"},
             {"plain.SVG", R"(<svg><path style="stroke-dasharray:none"/></svg>)", ""}}) {
        folder().write("levels/" + name, bytes);
        EXPECT_EQ(problems_with(name), code) << name;
    }
}

}  // namespace
}  // namespace slosh
