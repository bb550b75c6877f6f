#include "scenes.h"
#include "slosh/document/edits.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/problem.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

const std::string door = R"("size": [8, 6], "groups": [{"id": "door",
    "walls": [{"rect": [0, 0, 1, 0.2]}],
    "signals": [{"id": "bell", "plate": {"rect": [0, 0.2, 1, 0.2], "mass": 0.1}}],
    "bodies": [{"id": "gate", "rect": [1, 0, 0.2, 1], "slide": {"by": [0.5, 1], "seconds": 1}, "when": "bell"}]}], )";

TEST(Groups, ACopyEqualsItsElementsWrittenOut) {
    const level::Level copied =
        level_with(door + R"("copies": [{"group": "door", "at": [4, 3], "turn": 90, "mirror": true}])");
    const level::Level typed = level_with(R"("size": [8, 6], "walls": [{"rect": [3.8, 2, 0.2, 1]}],
        "signals": [{"id": "bell", "plate": {"rect": [3.6, 2, 0.2, 1], "mass": 0.1}}],
        "bodies": [{"id": "gate", "rect": [3, 1.8, 1, 0.2], "slide": {"by": [-1, -0.5], "seconds": 1}, "when": "bell"}])");
    EXPECT_EQ(level::digest_of(copied), level::digest_of(typed));
}

TEST(Groups, EachCopyHasItsOwnIdsAndWiresAndOthersCanNameThem) {
    const level::Level level =
        level_with(door + R"("copies": [{"group": "door", "id": "left"}, {"group": "door", "at": [3, 0]}],
        "fans": [{"rect": [0, 3, 1, 1], "push": [1, 0], "when": "door-2.bell"}])");
    ASSERT_EQ(level.bodies.size(), 2U);
    EXPECT_EQ(level.bodies[0].id, "left.gate");
    EXPECT_EQ(level.bodies[1].id, "door-2.gate");
    EXPECT_EQ(level.bodies[0].when, 0U);
    EXPECT_EQ(level.bodies[1].when, 1U);
    EXPECT_EQ(level.zones[0].when, 1U);
}

TEST(Groups, MirroringReversesEveryMachine) {
    level::Node root = level::parse_lossless(level::read_json_bytes(scene_file("everything")), "");
    const level::Level before = level::parse_level(level::write_json(root), "");
    document::move_elements(root, document::all_elements(root), level::Placement::about({6, 4}, 0, true));
    const level::Level after = level::parse_level(level::write_json(root), "");
    const auto expect_mirrored = [](Vec2 a, Vec2 b, float width = 12) {
        EXPECT_LT(glm::distance(Vec2(width - a.x, a.y), b), 1e-3f);
    };
    expect_mirrored(geometry::moments_of(before.walls.outline).centroid,
                    geometry::moments_of(after.walls.outline).centroid);
    for (std::size_t i = 0; i < before.bodies.size(); ++i)
        expect_mirrored(level::centre_of(before.bodies[i]), level::centre_of(after.bodies[i]));
    for (const std::size_t i : {2U, 3U})
        expect_mirrored(before.bodies[i].drive->track[1], after.bodies[i].drive->track[1], 0);
    EXPECT_EQ(after.bodies[4].drive->angular_velocity, -before.bodies[4].drive->angular_velocity);
    const physics::Joint& hinge = *before.bodies[5].joint;
    expect_mirrored(hinge.anchor, after.bodies[5].joint->anchor);
    EXPECT_EQ(after.bodies[5].joint->limits, Vec2(-hinge.limits->y, -hinge.limits->x));
    EXPECT_EQ(after.bodies[5].joint->motor->idle_speed, -hinge.motor->idle_speed);
    expect_mirrored(before.bodies[6].joint->axis, after.bodies[6].joint->axis, 0);
    expect_mirrored(before.ropes[0].pulleys[0], after.ropes[0].pulleys[0]);
    EXPECT_NEAR(after.ropes[0].length, before.ropes[0].length, 1e-4);
    expect_mirrored(before.zones[0].vector("push"), after.zones[0].vector("push"), 0);
    expect_mirrored(before.taps[0].velocity, after.taps[0].velocity, 0);
    EXPECT_EQ(after.signals[2].threshold, -before.signals[2].threshold);
}

TEST(Groups, EveryKindOfShapeIsTurnedOnce) {
    for (const char* const shape :
         {R"("rect": [1, 0, 1, 1])", R"("polygon": [[1, 0], [2, 0], [2, 1], [1, 1]])",
          R"("circle": [1.5, 0.5, 0.5])", R"("line": [[1, 0], [2, 1]], "width": 0.1)",
          R"("path": "M 1 0.5 a 0.5 0.2 0 0 0 1 0 a 0.5 0.2 0 0 0 -1 0")",
          R"("shapes": [{"rect": [1, 0, 1, 1]}])"}) {
        const level::Level level = level_with(
            fmt::format(R"("size": [8, 8], "groups": [{{"id": "g", "bodies": [{{"id": "b", {}}}]}}],
            "copies": [{{"group": "g", "at": [2, 2], "turn": 30}}])",
                        shape));
        EXPECT_LT(glm::distance(level::centre_of(level.bodies[0]), Vec2(3.049f, 3.183f)), 0.002f) << shape;
    }
}

TEST(Groups, ATapThatGivesNoVelocityTurnsToo) {
    const level::Level level =
        level_with(R"("size": [4, 4], "groups": [{"id": "g", "taps": [{"at": [0, 0], "stock": 1}]}],
        "copies": [{"group": "g", "at": [2, 2], "turn": 90}])");
    EXPECT_LT(glm::distance(level.taps[0].velocity, Vec2(1.5f, 0)), 1e-6f);
}

TEST(Groups, TheirExpansionHasLimits) {
    const auto nested = [](int depth, int each) {
        std::string groups = R"({"id": "0"})";
        for (int i = 1; i <= depth; ++i) {
            std::string copies;
            for (int k = 0; k < each; ++k) copies += fmt::format(R"({{"group": "{}"}},)", i - 1);
            groups += fmt::format(R"(, {{"id": "{}", "copies": [{}]}})", i, copies);
        }
        return error_code_from([&] {
            level_with(fmt::format(R"("size": [1, 1], "groups": [{}], "copies": [{{"group": "{}"}}])", groups,
                                   depth));
        });
    };
    EXPECT_EQ(nested(7, 2), std::nullopt);
    EXPECT_EQ(nested(8, 1), ErrorCode::over_limit);
    EXPECT_EQ(nested(7, 30), ErrorCode::over_limit);
    EXPECT_EQ(
        error_code_from([] {
            level_with(
                R"("size": [1, 1], "groups": [{"id": "a", "copies": [{"group": "a"}]}], "copies": [{"group": "a"}])");
        }),
        ErrorCode::contradiction);
}

TEST(Groups, AnErrorInAGroupIsReportedOnceWithItsPath) {
    const level::ValidationResult validation = level::validate(
        level::parse_json(
            level_text(R"("size": [4, 4], "groups": [{"id": "g", "walls": [{"circle": [0, 0, -1]}]}],
        "copies": [{"group": "g"}, {"group": "g"}])"),
            ""),
        "");
    ASSERT_EQ(validation.problems.size(), 1U);
    EXPECT_EQ(validation.problems[0].path, "copies[0] > groups[0].walls[0].circle");
}

}  // namespace
}  // namespace slosh
