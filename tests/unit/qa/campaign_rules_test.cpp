#include "slosh/qa/audit/campaign_rules.h"
#include "scenes.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

TEST(Difficulty, CountsEachSwingAndIgnoresJitter) {
    EXPECT_EQ(qa::count_moves({}, 600), 0);
    EXPECT_EQ(
        qa::count_moves(
            {{{0, {0, 0}}, {30, {10, 0}}, {60, {30, 0}}, {70, {28, 0}}, {200, {28, 0}}, {260, {-20, 0}}}},
            600),
        2);
    EXPECT_EQ(
        qa::count_moves({{{0, {0, 0}}, {30, {10, 0}}, {90, {10, 0}}, {120, {20, 0}}, {150, {20, 10}}}}, 600),
        3);
    EXPECT_EQ(qa::count_moves({{{0, {0, 0}}, {600, {360, 0}}}}, 601), 4);
}

TEST(CampaignRules, EachRuleFires) {
    std::vector<qa::AuditedLevel> valid;
    for (int i = 0; i < 10; ++i) {
        valid.push_back({"ONE", "A", std::to_string(i), {}});
        valid.back().audit.solution = {level::Outcome::won, 600, 50, 20, i};
        valid.back().audit.blind_tries = 40;
        valid.back().audit.offered_medals = sim::Medals("011");
    }
    valid[0].audit.held_wins = {level::Tilt(30, 0)};
    const auto faults_with = [&](const std::function<void(std::vector<qa::AuditedLevel>&)>& change) {
        std::vector<qa::AuditedLevel> levels = valid;
        change(levels);
        return qa::campaign_faults(levels).size();
    };
    EXPECT_EQ(faults_with([](auto& /*levels*/) {}), 0U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[3].idea = levels[2].idea; }), 1U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[3].idea.clear(); }), 1U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[1].audit.held_wins = {level::Tilt(5, 0)}; }), 1U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[9].audit.unearned_medals.set(sim::medal::stars); }), 1U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[1].audit.solution->moves = 20; }), 1U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[0].audit.blind_wins.resize(40, {"", 1}); }), 0U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[1].audit.blind_wins.resize(2); }), 0U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[1].audit.blind_wins.resize(3); }), 1U);
    EXPECT_EQ(faults_with([](auto& levels) { levels[0].audit.blind_wins = {{"", 3}}; }), 1U);
    EXPECT_EQ(qa::difficulty_curves(valid).at(0).means, (std::array{10.5, 14.0, 17.5}));
}

TEST(Audit, AMedalMayBeEarnedByAnotherRun) {
    const level::Level level = level_with(
        R"("size": [2, 0.6], "max_tilt": 10, "pools": [{"rect": [1.2, 0, 0.2, 0.2]}], "stars": [{"at": [0.05, 0.05]}],
        "goals": [{"id": "a", "rect": [1.6, 0, 0.4, 0.6], "need": 0.8}], "spacing": 0.05)");
    const auto run = [&](std::string_view tilt) {
        return level::parse_replay(fmt::format(R"({{"format": 1, "tilt": {}}})", tilt), "", level);
    };
    const level::Replay direct = run("[[0, 0], [0.2, 10]]");
    EXPECT_EQ(qa::audit_level(level, &direct, 1).unearned_medals, sim::Medals("100"));
    EXPECT_TRUE(
        qa::audit_level(level, &direct, 1, {}, std::array{run("[[0, 0], [0.2, -10], [3, -10], [3.4, 10]]")})
            .unearned_medals.none());
}

}  // namespace
}  // namespace slosh
