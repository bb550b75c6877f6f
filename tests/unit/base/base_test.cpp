#include "scenes.h"
#include "slosh/base/files.h"
#include "slosh/base/rng.h"
#include "slosh/base/text.h"
#include "slosh/base/thread_pool.h"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace slosh {
namespace {

TEST(Trig, AgreesWithTheSystemToTheLastBits) {
    Rng rng(1);
    for (int i = 0; i < 10'000; ++i) {
        const double x = rng.uniform(-1000, 1000);
        const double y = rng.uniform(-1000, 1000);
        EXPECT_NEAR(sin_cos(x).sin, std::sin(x), 1e-14);
        EXPECT_NEAR(sin_cos(x).cos, std::cos(x), 1e-14);
        EXPECT_NEAR(arc_tangent(y, x), std::atan2(y, x), 1e-14);
    }
    EXPECT_EQ(arc_tangent(0, -1), pi);
    EXPECT_EQ(arc_tangent(0, 0), 0);
    EXPECT_TRUE(std::isnan(sin_cos(INFINITY).sin));
}

TEST(Trig, ReplacesTheSystemFloatFunctions) {
    // glibc rounds about one in a hundred of these results the other way.
    Rng rng(2);
    for (int i = 0; i < 10'000; ++i) {
        const float x = rng.uniform(-10, 10);
        ASSERT_EQ(sinf(x), static_cast<float>(sin_cos(x).sin));
        ASSERT_EQ(cosf(x), static_cast<float>(sin_cos(x).cos));
        ASSERT_EQ(atan2f(x, 0.7f), static_cast<float>(arc_tangent(x, 0.7f)));
    }
}

TEST(Text, NumbersAreParsedAsInPathData) {
    std::string_view text = "-1.5e2.25+3e";
    EXPECT_EQ(consume_number(text), -150);
    EXPECT_EQ(consume_number(text), 0.25);
    EXPECT_EQ(consume_number(text), 3);
    EXPECT_EQ(consume_number(text), std::nullopt);
    EXPECT_EQ(text, "e");
}

TEST(Text, Utf8RoundTrips) {
    for (const char32_t character : {U'a', U'é', U'€', U'\U0001F30A'}) {
        std::string bytes;
        append_utf8(bytes, character);
        std::string_view rest = bytes;
        EXPECT_EQ(consume_character(rest), character);
        EXPECT_TRUE(rest.empty());
    }
    for (std::string_view broken : {"\xC3", "\xC0\x80", "\xED\xA0\x80", "\x80"})
        EXPECT_FALSE(consume_character(broken));
}

TEST(Text, OnlyANearMissIsSuggested) {
    const std::array<std::string_view, 3> keys{"walls", "pools", "density"};
    EXPECT_EQ(suggest("wals", keys), "did you mean \"walls\"?");
    EXPECT_EQ(suggest("DESNITY", keys), "did you mean \"density\"?");
    EXPECT_EQ(suggest("colour", keys), "the choices are: walls, pools, density");
}

TEST(Text, QuotedTextCannotControlTheTerminal) {
    EXPECT_EQ(in_quotes("a\x1B[2J"), "\"a\uFFFD[2J\"");
    EXPECT_LT(in_quotes(std::string(1000, 'x')).size(), 50U);
}

TEST(Files, AnUnfinishedFileLeavesTheOldOneWhole) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("kept.txt", "old");
    OutputFile(file).write("new");
    EXPECT_EQ(read_file(file, 100), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, EachFailureHasItsErrorCode) {
    const ScratchFolder folder;
    EXPECT_EQ(error_code_from([&] { read_file(folder.path() / "none", 100); }), ErrorCode::unreadable);
    EXPECT_EQ(error_code_from([&] { read_file(folder.path(), 100); }), ErrorCode::unreadable);
    EXPECT_EQ(error_code_from([&] { read_file(folder.write("long", "12345"), 4); }), ErrorCode::over_limit);
    EXPECT_EQ(error_code_from([&] { write_file(folder.write("file", "") / "below", ""); }),
              ErrorCode::unwritable);
}

TEST(Files, MissingFoldersAreMadeButNotAsAWayBackToOtherFiles) {
    const ScratchFolder folder;
    write_file(folder.path() / "a" / "b" / "new", "1");
    EXPECT_EQ(read_file(folder.path() / "a" / "b" / "new", 1), "1");
    const std::filesystem::path old = folder.write("old", "1");
    EXPECT_EQ(error_code_from([&] { write_file(folder.path() / "c" / ".." / "old", "2"); }),
              ErrorCode::unwritable);
    EXPECT_EQ(read_file(old, 1), "1");
}

TEST(Text, OnlyWhatXmlCannotHoldIsReplaced) {
    EXPECT_EQ(valid_xml_text("<&\"'>\t\n\r é😀"), "<&\"'>\t\n\r é😀");
    for (const std::string& bad : std::vector<std::string>{std::string(1, '\0'), "\x0B", "\x1F", "\xFF",
                                                           "\xC3", "\xEF\xBF\xBE", "\xEF\xBF\xBF"})
        EXPECT_EQ(valid_xml_text("a" + bad + "z"), "a\uFFFDz");
}

TEST(ThreadPool, EveryPartRunsOnceInEveryRound) {
    ThreadPool thread_pool(3);
    std::array<int, 4> runs{};
    for (int round = 0; round < 2000; ++round)
        thread_pool.parallel_for(1 + round % 4, [&](int part, int /*thread*/) { ++runs.at(part); });
    EXPECT_EQ(runs, (std::array{2000, 1500, 1000, 500}));
}

TEST(ThreadPool, APartsExceptionArrivesWhenAllPartsHaveEnded) {
    ThreadPool thread_pool(3);
    std::atomic<int> parts_run = 0;
    const auto body = [&](int part, int /*thread*/) {
        ++parts_run;
        if (part == 5) throw std::range_error("five");
    };
    EXPECT_THROW(thread_pool.parallel_for(9, body), std::range_error);
    EXPECT_EQ(parts_run, 9);
    EXPECT_NO_THROW(thread_pool.parallel_for(5, body));
}

TEST(ThreadPool, JobsAreReportedInOrderOnTheCallersThread) {
    const std::thread::id caller = std::this_thread::get_id();
    for (const int threads : {1, 2, 7}) {
        for (const std::size_t count : {0, 1, 3, 200}) {
            std::vector<int> runs(count);
            std::vector<std::atomic<bool>> busy(threads);
            std::vector<std::size_t> reported;
            const auto work = [&](std::size_t job, int thread) {
                EXPECT_FALSE(busy.at(thread).exchange(true));
                std::this_thread::yield();
                ++runs[job];
                busy.at(thread) = false;
            };
            ThreadPool::run_jobs(count, threads, work, [&](std::size_t job) {
                EXPECT_EQ(std::this_thread::get_id(), caller);
                EXPECT_EQ(runs[job], 1);
                reported.push_back(job);
            });
            std::vector<std::size_t> expected(count);
            std::iota(expected.begin(), expected.end(), 0);
            EXPECT_EQ(reported, expected);
        }
    }
}

TEST(ThreadPool, ReportsArriveWhileEveryThreadIsBusy) {
    std::atomic<int> started = 0;
    std::atomic<bool> released = false;
    const auto work = [&](std::size_t job, int /*thread*/) {
        ++started;
        while (job > 0 && !released) std::this_thread::yield();
    };
    ThreadPool::run_jobs(4, 3, work, [&](std::size_t /*job*/) {
        while (started < 4) std::this_thread::yield();
        released = true;
    });
    EXPECT_TRUE(released);
}

TEST(ThreadPool, AJobsExceptionArrivesAfterTheEarlierReports) {
    for (const int threads : {1, 3}) {
        int reports = 0;
        const auto work = [](std::size_t job, int /*thread*/) {
            if (job == 5) throw std::range_error("job");
        };
        EXPECT_THROW(ThreadPool::run_jobs(50, threads, work, [&](std::size_t /*job*/) { ++reports; }),
                     std::range_error);
        EXPECT_EQ(reports, 5);
    }
}

TEST(ThreadPool, AReportsExceptionStopsNewJobsAndWaitsForRunningOnes) {
    std::atomic<int> started = 0;
    std::atomic<int> ended = 0;
    const auto work = [&](std::size_t /*job*/, int /*thread*/) {
        ++started;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        ++ended;
    };
    const auto report = [](std::size_t /*job*/) { throw std::range_error("report"); };
    EXPECT_THROW(ThreadPool::run_jobs(3000, 3, work, report), std::range_error);
    EXPECT_LT(started, 3000);
    EXPECT_EQ(ended, started);
}

TEST(Text, IsNeverWrappedInsideANumberAPointOrAMeasure) {
    const std::string text = "the gap at (12.50, -3.25) is 0.085 m wide";
    EXPECT_EQ(wrapped_at_spaces(text, [](std::string_view) { return false; }),
              "the\ngap\nat\n(12.50, -3.25)\nis\n0.085 m\nwide");
    EXPECT_EQ(wrapped_at_spaces(text, [](std::string_view line) { return line.size() <= 20; }),
              "the gap at\n(12.50, -3.25) is\n0.085 m wide");
}

}  // namespace
}  // namespace slosh
