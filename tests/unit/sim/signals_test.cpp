#include "scenes.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace slosh {
namespace {

// Returns one character per tenth of a second, which says whether the last signal is on.
std::string trace(std::string_view signals, std::string_view more = "") {
    sim::Simulation simulation(
        level_with(fmt::format(R"("size": [2, 2], "spacing": 0.05, {} "signals": [{}])", more, signals)));
    std::string text;
    for (int tenth = 0; tenth < 10; ++tenth) {
        text += simulation.machines().circuit().states().back().on ? '#' : '.';
        run_for(simulation, 0.1);
    }
    return text;
}

std::string logic(std::string_view last) {
    return trace(fmt::format(
        R"({{"id": "a", "timer": {{"wait": 0.1, "on": 0.3}}}}, {{"id": "b", "timer": {{"wait": 0.3, "on": 0.1, "off": 0.3}}}},
        {{"id": "c", {}}})",
        last));
}

TEST(Signals, TimersAndLogicGiveTheExpectedOutputs) {
    EXPECT_EQ(logic(R"("timer": {"wait": 0.5})"), ".....#####");
    EXPECT_EQ(logic(R"("or": ["a"])"), ".###......");
    EXPECT_EQ(logic(R"("or": ["a", "b"])"), ".###...#..");
    EXPECT_EQ(logic(R"("and": ["a", "b"])"), "...#......");
    EXPECT_EQ(logic(R"("not": "b")"), "###.###.##");
    EXPECT_EQ(logic(R"("latch": "a")"), ".#########");
    EXPECT_EQ(logic(R"("latch": "b", "reset": "a")"), ".......###");
    EXPECT_EQ(logic(R"("delay": "a", "seconds": 0.5)"), "......###.");
}

TEST(Signals, TheirOrderInTheFileDoesNotMatter) {
    sim::Simulation simulation(level_with(
        R"("size": [1, 1], "signals": [{"id": "c", "not": "b"}, {"id": "b", "not": "a"}, {"id": "a", "timer": {"wait": 1}}])"));
    EXPECT_FALSE(simulation.machines().circuit().states()[0].on);
    run_for(simulation, 1);
    EXPECT_TRUE(simulation.machines().circuit().states()[0].on);
}

TEST(Signals, ALoopBlinksAndDoesNotHang) {
    sim::Simulation simulation(level_with(R"("size": [1, 1], "signals": [{"id": "a", "not": "a"}])"));
    int changes = 0;
    for (int tick = 0; tick < 10; ++tick) changes += static_cast<int>(simulation.tick({}).size());
    EXPECT_EQ(changes, 10);
    EXPECT_EQ(trace(R"({"id": "late", "delay": "lamp", "seconds": 0.18}, {"id": "lamp", "not": "late"})")
                  .substr(0, 6),
              "##..##");
}

TEST(Signals, APlateWeighsLiquidByItsDensityAndBodies) {
    const auto plate = [](std::string_view keys, std::string_view load) {
        return trace(fmt::format(R"({{"id": "p", "plate": {{"rect": [0, 0, 2, 0.5], {}}}}})", keys), load)
            .back();
    };
    const std::string_view water = R"("pools": [{"rect": [0, 0, 2, 0.1]}],)";
    const std::string_view mercury = R"("pools": [{"liquid": "mercury", "rect": [0, 0, 2, 0.1]}],)";
    const std::string_view crate =
        R"("bodies": [{"id": "crate", "rect": [0.5, 0.8, 1, 1], "density": 0.5}],)";
    EXPECT_EQ(plate(R"("mass": 0.19)", water), '#');
    EXPECT_EQ(plate(R"("mass": 0.21)", water), '.');
    EXPECT_EQ(plate(R"("mass": 0.59)", mercury), '#');
    EXPECT_EQ(plate(R"("mass": 0.19, "feels": "bodies")", water), '.');
    EXPECT_EQ(plate(R"("mass": 0.49)", crate), '#');
    EXPECT_EQ(plate(R"("mass": 0.51)", crate), '.');
    EXPECT_EQ(plate(R"("mass": 0.1, "feels": "liquid")", crate), '.');
}

TEST(Signals, ABodyBetweenThePiecesOfAPlateDoesNotPressIt) {
    const auto plate = [](std::string_view crate) {
        return trace(
                   R"({"id": "p", "plate": {"shapes": [{"rect": [0.2, 0.1, 0.2, 0.2]}, {"rect": [1.6, 0.1, 0.2, 0.2]}], "mass": 0.1}})",
                   fmt::format(R"("bodies": [{{"id": "crate", "rect": {}}}],)", crate))
            .back();
    };
    EXPECT_EQ(plate("[0.7, 0, 0.6, 0.6]"), '.');
    EXPECT_EQ(plate("[0.02, 0, 0.6, 0.6]"), '#');
}

TEST(Signals, ASensorShutsATapAtItsLevel) {
    sim::Simulation simulation(
        level_with(R"("size": [1, 1.5], "taps": [{"at": [0.2, 1], "stock": 2, "width": 0.08, "when": "low"}],
        "signals": [{"id": "full", "sensor": {"rect": [0.6, 0, 0.4, 1], "fill": 0.4}}, {"id": "low", "not": "full"}])"));
    run_for(simulation, 10);
    EXPECT_NEAR(2 * centre_of_liquid(simulation).y, 0.42, 0.06);
}

TEST(Signals, ASensorCanFilterByLiquidAndATurnHasADirection) {
    const std::string_view oil = R"("pools": [{"liquid": "oil", "rect": [0, 0, 2, 0.3]}],)";
    EXPECT_EQ(trace(R"({"id": "s", "sensor": {"rect": [0, 0, 1, 0.3], "liquid": "oil"}})", oil),
              "##########");
    EXPECT_EQ(trace(R"({"id": "s", "sensor": {"rect": [0, 0, 1, 0.3], "liquid": "water"}})", oil),
              "..........");
    const std::string_view mill = R"("bodies": [{"id": "mill", "circle": [1, 1, 0.2], "spin": -1000}],)";
    EXPECT_EQ(trace(R"({"id": "s", "turned": "mill", "by": -450})", mill), ".....#####");
    EXPECT_EQ(trace(R"({"id": "s", "turned": "mill", "by": 450})", mill), "..........");
}

TEST(Machinery, AnUnknownNameIsAnErrorOnItsLine) {
    for (const char* keys : {R"("pools": [{"rect": [0, 0, 1, 1], "liquid": "wine"}])",
                             R"("pools": [{"rect": [0, 0, 1, 1], "dye": "wine"}])",
                             R"("taps": [{"at": [1, 1], "stock": 1, "when": "wine"}])",
                             R"("signals": [{"id": "a", "and": ["a", "wine"]}])",
                             R"("signals": [{"id": "a", "turned": "wine", "by": 1}])",
                             R"("ropes": [{"from": [1, 1], "to": "wine"}])",
                             R"("reactions": [{"of": ["oil", "wine"], "gives": ["oil", "oil"]}])",
                             R"("bodies": [{"id": "a", "circle": [1, 1, 0.1], "hinge": {"on": "wine"}}])",
                             R"("goals": [{"id": "a", "circle": [1, 1, 0.1], "body": "wine"}])"}) {
        const std::optional<Error> error =
            error_from([&] { level_with(fmt::format("\"size\": [2, 2],\n\n{}", keys)); });
        ASSERT_TRUE(error) << keys;
        EXPECT_EQ(error->code(), ErrorCode::unknown_name) << keys;
        EXPECT_TRUE(std::string_view(error->what()).starts_with("test.json:3: ")) << error->what();
    }
}

TEST(Machinery, WhatMakesNoSenseIsRefused) {
    const std::initializer_list<std::pair<std::string_view, ErrorCode>> cases{
        {R"("liquids": [{"id": "a", "colour": "#fff", "density": 15}])", ErrorCode::out_of_range},
        {R"("liquids": [{"id": "a", "colour": "pink"}])", ErrorCode::wrong_type},
        {R"("liquids": [{"id": "a"}])", ErrorCode::missing_key},
        {R"("liquids": [{"id": "Stone", "colour": "#fff"}])", ErrorCode::repeated_id},
        {R"("reactions": [{"of": ["oil", "water"], "gives": "oil"}])", ErrorCode::contradiction},
        {R"("signals": [{"id": "a", "not": "a"}, {"id": "a", "not": "a"}])", ErrorCode::repeated_id},
        {R"("signals": [{"id": "a", "and": []}])", ErrorCode::empty},
        {R"("taps": [{"at": [1, 1], "stock": 1, "velocity": [0, 0]}])", ErrorCode::out_of_range},
        {R"("bodies": [{"id": "a", "circle": [1, 1, 0.1], "hinge": {"on": "a"}}])", ErrorCode::contradiction},
        {R"("bodies": [{"id": "a", "circle": [1, 1, 0.1], "hinge": {}, "spin": 1}])",
         ErrorCode::contradiction},
        {R"("bodies": [{"id": "a", "circle": [1, 1, 0.1], "hinge": {"limits": [5, 9]}}])",
         ErrorCode::out_of_range},
        {R"("bodies": [{"id": "a", "circle": [1, 1, 0.1], "when": "s"}], "signals": [{"id": "s", "timer": {}}])",
         ErrorCode::contradiction},
        {R"("pools": [{"rect": [0, 0, 1, 1]}], "goals": [{"id": "a", "rect": [0, 0, 1, 1], "liquid": "oil", "amount": 1}])",
         ErrorCode::contradiction},
        {R"("pools": [{"rect": [0, 0, 1, 1]}], "goals": [{"id": "a", "rect": [0, 0, 1, 1], "dye": "red", "need": 1}])",
         ErrorCode::contradiction}};
    for (const auto& mistake : cases)
        EXPECT_EQ(error_code_from([&] { level_with(fmt::format(R"("size": [2, 2], {})", mistake.first)); }),
                  mistake.second)
            << mistake.first;
}

}  // namespace
}  // namespace slosh
