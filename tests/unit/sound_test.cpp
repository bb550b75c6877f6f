#include "scenes.h"
#include "slosh/audio/ear.h"
#include "slosh/audio/synth.h"

#include <gtest/gtest.h>

#include <set>

#include <map>

namespace slosh {
namespace {

struct Heard {
    std::map<Cue::Kind, int> cues;
    Hum loudest;
};

Heard listen_to(std::string_view keys, double seconds) {
    Simulation simulation(level_with(keys));
    Churn churn(simulation.level().size, simulation.level().spacing);
    Ear ear;
    ear.attune(simulation);
    Heard heard;
    std::vector<Particle> particles;
    while (simulation.ticks() < ticks_in(seconds)) {
        const Events events = simulation.tick(Tilt(0));
        particles.clear();
        simulation.liquid().list_active(particles);
        churn.measure(particles);
        Sounds sounds;
        ear.listen(simulation, events, churn, sounds);
        for (const Cue& cue : sounds.cues) ++heard.cues[cue.kind];
        if (sounds.hum.value().flow > heard.loudest.flow)
            std::tie(heard.loudest.flow, heard.loudest.pan) = std::pair(sounds.hum->flow, sounds.hum->pan);
        heard.loudest.motor = std::max(heard.loudest.motor, sounds.hum->motor);
    }
    return heard;
}

float peak_of(Synth& synth, double seconds) {
    std::vector<Vec2> frames(static_cast<std::size_t>(seconds * Synth::rate));
    synth.render(frames);
    float peak = 0;
    for (const Vec2 frame : frames) peak = std::max({peak, std::abs(frame.x), std::abs(frame.y)});
    return peak;
}

TEST(SoundEvents, StillWaterIsSilentAndFallingWaterSplashesWhereItLands) {
    const Heard still = listen_to(R"("size": [1, 1], "pools": [{"rect": [0, 0, 1, 0.3]}])", 1);
    EXPECT_TRUE(still.cues.empty());
    EXPECT_LT(still.loudest.flow, 0.02);
    Heard fall = listen_to(R"("size": [6, 2], "pools": [{"circle": [0.6, 1.5, 0.4]}])", 1);
    EXPECT_GE(fall.cues[Cue::Kind::splash], 1);
    EXPECT_GT(fall.loudest.flow, 0.3);
    EXPECT_LT(fall.loudest.pan, -0.3);
}

TEST(SoundEvents, ADropDripsWhenItLandsAndACrateKnocks) {
    const std::string drop = R"("size": [4, 4], "pools": [{"circle": [2.00625, 3.01875, 0.01]}])";
    EXPECT_TRUE(listen_to(drop, 0.7).cues.empty());
    EXPECT_EQ(listen_to(drop, 0.85).cues, (std::map<Cue::Kind, int>{{Cue::Kind::drip, 1}}));
    EXPECT_EQ(
        listen_to(R"("size": [2, 2], "bodies": [{"id": "crate", "rect": [1, 1, 0.3, 0.3], "bounce": 0}])",
                  1.2)
            .cues,
        (std::map<Cue::Kind, int>{{Cue::Kind::knock, 1}}));
}

TEST(SoundEvents, AGateLatchesAndHumsAndAWinChimes) {
    Heard heard = listen_to(
        R"("size": [2, 2], "signals": [{"id": "t", "timer": {"wait": 0.1}}], "pools": [{"rect": [0, 0, 2, 0.1]}],
        "bodies": [{"id": "gate", "rect": [1, 1, 0.1, 0.4], "slide": {"by": [0, 0.5], "seconds": 0.5}, "when": "t"}],
        "goals": [{"id": "cup", "rect": [0, 0, 2, 1], "need": 0.5}])",
        1);
    EXPECT_EQ(heard.cues[Cue::Kind::latch], 1);
    EXPECT_GT(heard.loudest.motor, 0.5);
    EXPECT_EQ(heard.cues[Cue::Kind::won], 1);
}

TEST(Synth, EveryCueSoundsAndDiesAwayToNothing) {
    for (int kind = 0; kind <= static_cast<int>(Cue::Kind::praise); ++kind) {
        Synth synth;
        synth.set_volumes(1, 0);
        synth.play({std::nullopt, {{static_cast<Cue::Kind>(kind)}}});
        EXPECT_GT(peak_of(synth, 9), 0.03) << kind;
        EXPECT_EQ(peak_of(synth, 0.01), 0) << kind;
    }
}

TEST(Synth, AllCuesAtOnceDoNotClipAndALoopFadesUnlessRefreshed) {
    Synth synth;
    synth.set_volumes(1, 1);
    synth.play({std::nullopt, std::vector<Cue>(100, {Cue::Kind::crack})});
    EXPECT_LT(peak_of(synth, 0.5), Synth::ceiling);

    Synth humming;
    humming.set_volumes(1, 0);
    humming.play({Hum{1, 0, 1, 1, 1}, {}});
    EXPECT_GT(peak_of(humming, 2), 0.05);
    EXPECT_EQ(peak_of(humming, 0.1), 0);
}

TEST(Synth, EachThemeHasItsOwnQuietTune) {
    std::set<float> peaks;
    for (std::size_t theme = 0; theme < theme_names.size(); ++theme) {
        Synth synth;
        synth.set_volumes(0, 0.5f);
        synth.set_theme(static_cast<Theme>(theme));
        peaks.insert(peak_of(synth, 6));
    }
    EXPECT_EQ(peaks.size(), theme_names.size());
    EXPECT_GT(*peaks.begin(), 0.02);
    EXPECT_LT(*peaks.rbegin(), 0.2);
}

TEST(Synth, MusicIsQuietAndStopsWhenItIsTurnedDown) {
    Synth synth;
    synth.set_volumes(0, 0.5f);
    const float peak = peak_of(synth, 6);
    EXPECT_GT(peak, 0.02);
    EXPECT_LT(peak, 0.2);
    synth.set_volumes(0, 0);
    peak_of(synth, 0.2);
    EXPECT_TRUE(synth.is_hushed());
}

}  // namespace
}  // namespace slosh
