#include "scenes.h"
#include "slosh/document/fill.h"
#include "slosh/document/goal_shares.h"
#include "slosh/document/move_liquid.h"
#include "slosh/document/open_group.h"
#include "slosh/document/shared_keys.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/shape_path.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

level::Node root_with(std::string_view keys) {
    return level::parse_lossless(level_text(keys), "");
}

Aabb filled_box(const std::string& keys, Vec2 click) {
    const std::optional<level::Node> shape = document::fill_shape_at(level_with(keys), click);
    return shape ? geometry::bounds_of(level::outline_in(*shape, 0.001)) : Aabb();
}

TEST(Fill, RisesToTheClickOrToTheBrimAndCrossesAHump) {
    const std::string bowl = R"("size": [6, 4], "walls": [{"circle": [2, 2, 0.1]},
        {"line": [[1, 3.5], [2, 1.5], [3, 2], [4, 1], [5, 2.5]], "width": 0.1}])";
    EXPECT_NEAR(filled_box(bowl, {2.3f, 1.9f}).high.y, 1.9, 0.002);
    EXPECT_LT(filled_box(bowl, {2.3f, 1.9f}).high.x, 3);
    for (const Vec2 click : {Vec2(2.3f, 2.3f), Vec2(2, 2.3f)}) {
        EXPECT_NEAR(filled_box(bowl, click).low.y, 1.07, 0.03);
        EXPECT_NEAR(filled_box(bowl, click).high.y, 2.3, 0.002);
    }
    EXPECT_NEAR(filled_box(bowl, {2.5f, 3.8f}).high.y, 2.53, 0.02);
    EXPECT_GT(filled_box(bowl, {2.5f, 3.8f}).low.y, 1);
    EXPECT_TRUE(filled_box(bowl, {2, 2}).empty());
}

TEST(Fill, CopesWithAPointOnAnyEdgeOrCorner) {
    const level::Level level =
        level_with(R"("size": [2, 2], "walls": [{"rect": [0, 0, 1, 1]}, {"circle": [1.5, 1, 0.25]}])");
    for (int i = 0; i < 11 * 11; ++i)
        EXPECT_NO_THROW(document::fill_shape_at(level, 0.25f * Vec2(i % 11 - 1, i / 11 - 1))) << i;
}

TEST(Fill, StopsShortOfADrainAndFillsARoomOfATray) {
    const std::string rooms =
        R"("size": [6, 4], "drains": [{"rect": [3, 0, 1, 0.2]}], "walls": [{"rect": [2, 0, 0.2, )";
    EXPECT_NEAR(filled_box(rooms + "1]}]", {1, 3}).high.y, 0.98, 0.02);
    EXPECT_LT(glm::distance(filled_box(rooms + R"(4]}], "view": "top")", {1, 1}).size(), Vec2(2, 4)), 0.05);
}

TEST(Fill, PlayFromHereMovesAllOfTheLargestPool) {
    const level::Level level = level_with(R"("size": [20, 3], "walls": [{"rect": [15.3, 0, 0.2, 2]}],
        "pools": [{"rect": [0, 0, 2, 0.6]}, {"liquid": "oil", "rect": [5, 0, 0.3, 0.3]}])");
    const sim::Simulation moved(document::with_liquid_at(level, {15, 0.3f}));
    EXPECT_NEAR(static_cast<double>(moved.particles().size()) /
                    static_cast<double>(sim::Simulation(level).particles().size()),
                1, 0.05);
    EXPECT_NEAR(centre_of_liquid(moved, liquid_id("water")).x, 14.7, 0.3);
    EXPECT_LT(bounds_of_liquid(moved).high.x, 15.3);
    EXPECT_EQ(error_code_from([&] { document::with_liquid_at(level, {15.4f, 1}); }), ErrorCode::no_area);
}

TEST(GoalShares, LeaveTheLevelWinnableHoweverManyGoalsAreAdded) {
    const std::string pond = R"("size": [6, 4], "pools": [{"rect": [0, 3, 4, 1]}])";
    for (const double first : {0.6, 1.0}) {
        level::Node root =
            root_with(fmt::format(R"({}, "goals": [{{"rect": [0, 0, 3, 2], "need": {}}}])", pond, first));
        for (std::size_t added = 1; added < 12; ++added) {
            document::add_element(root, "goals",
                                  level::parse_json(R"({"rect": [3, 0, 1, 1], "need": 0.6})", ""));
            document::share_goals(root, {added}, level_with(pond));
            double total = 0;
            for (const level::Node& goal : root["goals"].items()) total += *goal["need"].as_number();
            EXPECT_LT(total, 0.99);
            EXPECT_LT(*root["goals"].children.back()["need"].as_number() * 4, 0.75);
            EXPECT_TRUE(added > 1 || first == 1 || root["goals"].children[0]["need"].as_number() == first);
        }
    }
}

TEST(Scale, ChangesEveryLengthAndAreaAsAScaledCopyDoes) {
    const std::string things =
        R"("bodies": [{"id": "a", "circle": [1, 1, 0.2], "rail": {"along": [0, 1], "limits": [0, 0.5]}},
        {"id": "b", "path": "M 2 1 A 0.5 0.5 0 0 0 3 1", "width": 0.1, "slide": {"by": [1, 0], "seconds": 1}}],
        "taps": [{"at": [1, 2], "stock": 0.5}], "magnets": [{"at": [2, 2], "reach": 1}])";
    const std::uint64_t doubled = level::digest_of(level_with(R"("size": [9, 9],
        "bodies": [{"id": "a", "circle": [2, 2, 0.4], "rail": {"along": [0, 2], "limits": [0, 1]}},
        {"id": "b", "path": "M 4 2 A 1 1 0 0 0 6 2", "width": 0.2, "slide": {"by": [2, 0], "seconds": 1}}],
        "taps": [{"at": [2, 4], "stock": 2}], "magnets": [{"at": [4, 4], "reach": 2}])"));
    level::Node root = root_with(R"("size": [9, 9], )" + things);
    document::move_elements(root, document::all_elements(root), level::Placement::about({0, 0}, 0, false, 2));
    EXPECT_EQ(level::digest_of(level::parse_level(level::write_json(root), "")), doubled);
    EXPECT_EQ(level::digest_of(level_with(R"("size": [9, 9], "copies": [{"group": "g", "scale": 2}],
        "groups": [{"id": "g", )" + things +
                                          "}]")),
              doubled);
}

TEST(OpenGroups, AreEditedWhereACopyLiesAndKeepWhatWasNotTouched) {
    level::Node root = root_with(
        R"("size": [9, 9], "copies": [{"group": "g", "at": [5, 4], "turn": 30, "mirror": true, "scale": 2}],
        "groups": [{"id": "g", "walls": [{"rect": [0, 0, 1, .20]} /* shelf */, {"circle": [1, 1, 0.3]}]}])");
    const std::string before = level::write_json(root);
    document::OpenGroup group(root["copies"].children[0]);
    ASSERT_TRUE(group.load(root));
    group.store(root);
    EXPECT_EQ(level::write_json(root), before);

    const auto ball = [](const level::Node& list) {
        return geometry::bounds_of(level::outline_in(list, 0.001)).centre();
    };
    const Vec2 start = ball(group.contents()["walls"].children[1]);
    document::move_elements(group.contents(), {{"walls", 1}}, {{1, 0}});
    document::add_element(group.contents(), "stars", level::parse_json(R"({"at": [5, 4]})", ""));
    group.store(root);
    const std::vector<level::Element> placed = level::elements_in_copies(root, 0.0375);
    EXPECT_LT(glm::distance(ball(placed[1].node), start + Vec2(1, 0)), 0.002);
    EXPECT_EQ(placed[2].node["at"].as_point(), DVec2(5, 4));
    EXPECT_NE(level::write_json(root).find(R"({"rect": [0, 0, 1, .20]} /* shelf */)"), std::string::npos);
}

TEST(SharedKeys, ChangeOnlyWhatWasEditedInEachElement) {
    level::Node root =
        root_with(R"("size": [9, 9], "walls": [{"rect": [0, 0, 1, 1], "material": "wood"}], "bodies": [
        {"id": "a", "circle": [2, 2, 1], "density": 2, "hinge": {"at": [2, 3], "spring": 1}},
        {"id": "b", "circle": [5, 2, 1], "density": 3, "hinge": {"at": [5, 3]}}, {"id": "c", "circle": [7, 5, 1]}])");
    const document::SharedKeys all(root, document::all_elements(root));
    EXPECT_TRUE(all.allows("colour"));
    EXPECT_FALSE(all.allows("density") || all.allows("id") || all.allows("rect") || all.allows("width"));
    all.make_equal("material", root);
    EXPECT_EQ(root["bodies"].children[2]["material"].text, "wood");

    const document::SharedKeys bodies(root, {{"bodies", 0}, {"bodies", 1}, {"bodies", 2}});
    EXPECT_EQ(bodies.differing_keys(), (std::vector<std::string>{"density", "hinge"}));
    level::Node edited = bodies.values();
    edited.find("hinge")->set("spring", level::Node::of(2));
    edited.erase("material");
    bodies.apply(edited, root);
    EXPECT_EQ(
        level::write_json(root["bodies"].children[1].without_trivia()),
        level::write_json(level::parse_json(
            R"({"id": "b", "circle": [5, 2, 1], "density": 3, "hinge": {"at": [5, 3], "spring": 2}})", "")));
    EXPECT_EQ(root["bodies"].children[2].children.size(), 2U);
}

}  // namespace
}  // namespace slosh
