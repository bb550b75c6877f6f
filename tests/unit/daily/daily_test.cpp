#include "slosh/daily/daily.h"

#include "slosh/base/bytes.h"
#include "slosh/qa/lint/level_linter.h"

#include <gtest/gtest.h>

#include <set>

namespace slosh {
namespace {

daily::Date day_after_new_year(int days) {
    return daily::parse_date("2027-01-04").value() + std::chrono::days(days);
}

level::Level daily_level(int days) {
    return level::parse_level(daily::level_text(day_after_new_year(days)), "");
}

TEST(Daily, ReadsOnlyRealDatesInOneForm) {
    EXPECT_EQ(daily::to_text(daily::parse_date("2028-02-29").value()), "2028-02-29");
    EXPECT_EQ(daily::weekday_of(day_after_new_year(0)), 0);
    for (const char* const text : {"2027-02-29", "2027-13-01", "2027-00-10", "2027-1-4", "04-01-2027",
                                   "2027/01/04", "2027-01-04 ", "-027-01-04", ""})
        EXPECT_FALSE(daily::parse_date(text)) << text;
}

// Players compare runs of one day's level, and keep links to it. So no change may alter a day's labyrinth.
TEST(Daily, IsTheSameInEveryRelease) {
    std::string digests;
    for (int days = 0; days < 70; ++days) digests += std::to_string(level::digest_of(daily_level(days)));
    EXPECT_EQ(fmt::format("{:016x}", hash_of(std::as_bytes(std::span(digests)))), "157758223d17db76");
}

TEST(Daily, IsAnUprightTrayWithThreeStarsAndNoWarning) {
    for (int days = 0; days < 35; ++days) {
        const qa::LevelReview review(daily::level_text(day_after_new_year(days)), "");
        for (const level::Problem& problem : review.problems) ADD_FAILURE() << days << problem.describe("");
        const level::Level& level = review.start.value().level();
        EXPECT_TRUE(level.view == level::View::top && level.size.y > level.size.x && level.stars.size() == 3)
            << days;
    }
}

TEST(Daily, TakesLongerOnEachDayOfTheWeek) {
    std::array<int, 7> ticks{};
    for (int days = 0; days < 26 * 7; ++days)
        ticks.at(days % 7) += daily_level(days).medal_targets.ticks.value();
    EXPECT_TRUE(std::is_sorted(ticks.begin(), ticks.end())) << testing::PrintToString(ticks);
}

TEST(Daily, DiffersInKindThroughAMonth) {
    std::set<std::string> kinds;
    for (int days = 0; days < 30; ++days) {
        const level::Level level = daily_level(days);
        kinds.insert(fmt::format("{} {} {} {}", level.name, level.hint, level.materials,
                                 level.zones.empty() ? "" : level.zones.back().def->name));
    }
    EXPECT_GE(kinds.size(), 24U);
}

TEST(Daily, IsKnownAgainUnlessItPlaysDifferently) {
    level::Level level = daily_level(3);
    EXPECT_EQ(daily::date_of(level), day_after_new_year(3));
    level.drains.pop_back();
    EXPECT_EQ(daily::date_of(level), std::nullopt);
}

}  // namespace
}  // namespace slosh
