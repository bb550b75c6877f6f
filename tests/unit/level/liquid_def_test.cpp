#include "scenes.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

namespace slosh {
namespace {

std::string ids_of(std::span<const level::LiquidDef> liquids) {
    std::string ids;
    for (const level::LiquidDef& liquid : liquids) ids += (ids.empty() ? "" : " ") + liquid.id;
    return ids;
}

// These stand for rows that come after the default ones.
constexpr std::array<level::BuiltinLiquid, 3> later_rows{
    {{"fumes", ""}, {"acid", "", "", {.density = 1.2f}}, {"tar", ""}}};
constexpr std::array<level::BuiltinReaction, 2> later_reactions{
    {{"acid", "water", "fumes", "water", 0.1f}, {"acid", "cold", "stone", "cold", 1}}};

std::vector<level::LiquidDef> liquids_of_level(std::string_view own, std::string_view named) {
    std::vector<level::LiquidDef> liquids =
        level_with(fmt::format(R"("size": [2, 2], "liquids": [{{"id": "{}", "colour": "#fff"}}])", own))
            .liquids;
    level::add_named_rows(liquids, later_rows, later_reactions,
                          [&](std::string_view id) { return id == named; });
    return liquids;
}

TEST(BuiltinLiquids, KeepTheIdsThatDigestsContain) {
    EXPECT_EQ(ids_of(liquids_of_level("own", "")), "water oil honey mercury lava steam fire own");
    EXPECT_EQ(ids_of(level::default_inks()), "ink heavy light");
}

TEST(BuiltinLiquids, EachRowIsDescribedAndCanBePoured) {
    for (const bool flooded : {false, true}) {
        for (const level::BuiltinLiquid& row : flooded ? level::builtin_inks() : level::builtin_liquids()) {
            const level::Level level = level_with(
                fmt::format(R"("size": [2, 2], {} "pools": [{{"liquid": "{}", "rect": [0, 0, 1, 1]}}])",
                            flooded ? R"("flood": {},)" : "", row.id));
            EXPECT_EQ(level.liquids.at(level.pools.at(0).second.id()).row, &row) << row.id;
            EXPECT_FALSE(row.description.empty()) << row.id;
        }
    }
}

TEST(BuiltinLiquids, NoTwoLiquidsShareAPattern) {
    std::vector<level::LiquidDef> liquids = level::liquids_from(level::builtin_liquids());
    for (physics::MaterialId material_id = 7; material_id < physics::materials::stone; ++material_id)
        liquids.push_back(level::own_liquid("own", material_id));
    std::set<std::pair<level::LiquidPattern::Symbol, level::LiquidPattern::Backing>> patterns;
    for (const level::LiquidDef& liquid : liquids)
        EXPECT_TRUE(patterns.emplace(liquid.look.pattern.symbol, liquid.look.pattern.backing).second)
            << liquid.id;
}

TEST(BuiltinLiquids, EveryNameInAReactionIsKnown) {
    EXPECT_EQ(
        level::reactions_among(level::liquids_from(level::builtin_liquids()), level::builtin_reactions())
            .size(),
        level::builtin_reactions().size());
}

TEST(BuiltinLiquids, ALaterRowAndItsProductsGetTheIdsAfterTheLevelsOwn) {
    const std::vector<level::LiquidDef> liquids = liquids_of_level("own", "acid");
    ASSERT_EQ(ids_of(std::span(liquids).subspan(7)), "own acid fumes");
    EXPECT_EQ(liquids[8].material.density, 1.2f);
    const std::vector<physics::Reaction> reactions = level::reactions_among(liquids, later_reactions);
    ASSERT_EQ(reactions.size(), 2U);
    EXPECT_EQ(reactions[0].first, 8);
    EXPECT_EQ(reactions[0].first_product, 9);
    EXPECT_EQ(reactions[1].second, physics::materials::cold);
}

TEST(BuiltinLiquids, ALevelsOwnLiquidHidesALaterRowAndItsReactions) {
    const std::vector<level::LiquidDef> liquids = liquids_of_level("acid", "acid");
    ASSERT_EQ(ids_of(std::span(liquids).subspan(7)), "acid");
    EXPECT_EQ(liquids[7].material.density, 1);
    EXPECT_TRUE(level::reactions_among(liquids, later_reactions).empty());
}

}  // namespace
}  // namespace slosh
