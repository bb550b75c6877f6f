#include "app/unlocks.h"

#include "scenes.h"
#include "slosh/app/daily_level.h"
#include "slosh/saves/saves.h"

#include <gtest/gtest.h>

namespace slosh {
namespace {

// There are two chapters. The third level of the first is a bonus for 4 stars.
class UnlocksTest : public testing::Test {
protected:
    UnlocksTest() {
        for (const int number : {1, 2, 3, 1, 2, 3, 4, 5}) {
            app::LevelEntry& entry = levels.emplace_back();
            entry.key = std::to_string(levels.size());
            entry.file = entry.key + ".json";
            entry.number = number;
        }
        levels[2].stars_to_open = 4;
    }

    void win(int level, int stars) { progress.add(std::to_string(level), {{60, 1, stars}, {}}); }

    std::string open_levels(bool opens_in_order = true) const {
        std::string marks;
        for (const bool is_open : app::unlocked_levels(levels, progress, opens_in_order))
            marks += is_open ? 'o' : '-';
        return marks;
    }

    std::vector<app::LevelEntry> levels;
    saves::Progress progress;
};

TEST_F(UnlocksTest, ABonusOpensByItsOwnChaptersStarsAndHoldsNothingUp) {
    EXPECT_EQ(open_levels(), "oo-o----");
    EXPECT_EQ(open_levels(false), "oo-ooooo");
    win(1, 3);
    win(4, 3);
    EXPECT_EQ(open_levels(), "oo-ooo--");
    win(2, 1);
    EXPECT_EQ(open_levels(), "ooooooo-");
}

TEST_F(UnlocksTest, ABonusThatWasWonStaysOpen) {
    win(3, 0);
    EXPECT_EQ(open_levels(), "oooo----");
}

TEST(Unlocks, WhatWasOpenInTheFirstCampaignStaysOpen) {
    const ScratchFolder home;
    home.write("progress.json", R"({"format": 1, "lessons": [], "levels": {
        "first-pour": {"seconds": 5, "saved": 1, "stars": 0, "medals": []},
        "spiral": {"seconds": 5, "saved": 1, "stars": 0, "medals": []},
        "strainer": {"seconds": 5, "saved": 1, "stars": 0, "medals": []}}})");
    saves::Saves(home.path()).add_progress({});
    const std::vector<app::LevelEntry> campaign = app::read_campaign(app::data_folder());
    const std::vector<bool> unlocked =
        app::unlocked_levels(campaign, saves::Saves(home.path()).progress(), true);
    std::set<std::string> open;
    for (std::size_t i = 0; i < campaign.size(); ++i) {
        if (unlocked[i]) open.insert(campaign[i].key);
    }
    for (const char* const key : {"round-the-bend", "run-up", "swing", "trapdoor", "drawbridge"})
        EXPECT_TRUE(open.contains(key)) << key;
    EXPECT_FALSE(open.contains("ferry"));
}

TEST(Unlocks, AStreakOfDailyWinsLastsUntilADayIsMissed) {
    const auto day = [](int number) { return daily::Date(std::chrono::days(20'000 + number)); };
    saves::Progress progress;
    for (const int number : {1, 3, 4, 5}) progress.add(app::daily_key(day(number)), {});
    EXPECT_EQ(app::daily_streak(progress, day(5)), 3);
    EXPECT_EQ(app::daily_streak(progress, day(6)), 3);
    EXPECT_EQ(app::daily_streak(progress, day(7)), 0);
}

TEST_F(UnlocksTest, NewsIsToldOnlyByTheWinThatReachesTheCount) {
    win(1, 3);
    EXPECT_EQ(app::news_of_stars(levels, 0, progress, 3, true), "");
    win(2, 2);
    EXPECT_EQ(app::news_of_stars(levels, 1, progress, 2, true),
              "Your stars have opened a bonus level: 3. The sandbox has a new thing: Duck.");
    EXPECT_EQ(app::news_of_stars(levels, 1, progress, 2, false), "Your stars have opened a bonus level: 3.");
    win(2, 3);
    EXPECT_EQ(app::news_of_stars(levels, 1, progress, 1, true), "");
}

}  // namespace
}  // namespace slosh
