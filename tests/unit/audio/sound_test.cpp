#include "scenes.h"
#include "slosh/audio/sound_event_detector.h"
#include "slosh/audio/synth.h"

#include <gtest/gtest.h>

#include <set>

#include <map>

namespace slosh {
namespace {

struct Heard {
    std::map<audio::Cue::Kind, int> cues;
    audio::LoopLevels loudest;
};

Heard listen_to(std::string_view keys, double seconds) {
    sim::Simulation simulation(level_with(keys));
    surface::TurbulenceGrid churn(simulation.level().size, simulation.level().spacing);
    audio::SoundEventDetector detector;
    detector.reset(simulation);
    Heard heard;
    std::vector<physics::Particle> particles;
    while (simulation.ticks() < level::ticks_in(seconds)) {
        const sim::Events events = simulation.tick({});
        particles.clear();
        simulation.liquid().list_active(particles);
        churn.measure(particles);
        audio::Sounds sounds;
        detector.update(simulation, events, churn, sounds);
        for (const audio::Cue& cue : sounds.cues) ++heard.cues[cue.kind];
        if (sounds.loops.value().flow > heard.loudest.flow)
            std::tie(heard.loudest.flow, heard.loudest.pan) =
                std::pair(sounds.loops->flow, sounds.loops->pan);
        heard.loudest.motor = std::max(heard.loudest.motor, sounds.loops->motor);
    }
    return heard;
}

float peak_of(audio::Synth& synth, double seconds) {
    std::vector<Vec2> frames(static_cast<std::size_t>(seconds * audio::Synth::sample_rate));
    synth.render(frames);
    float peak = 0;
    for (const Vec2 frame : frames) peak = std::max({peak, std::abs(frame.x), std::abs(frame.y)});
    return peak;
}

TEST(SoundEvents, ABottleGlugsOnlyWithAir) {
    const auto glugs = [](bool air) {
        return listen_to(fmt::format(R"("size": [2, 3], "air": {}, "drains": [{{"rect": [0, 0, 2, 0.1]}}],
            "walls": [{{"path": "M 0.77 0.8 V 1 L 0.4 1.4 V 2.8 H 1.6 V 1.4 L 1.23 1 V 0.8", "width": 0.07}}],
            "pools": [{{"polygon": [[0.8, 1], [0.43, 1.4], [0.43, 2.6], [1.57, 2.6], [1.57, 1.4], [1.2, 1]]}}])",
                                     air),
                         6)
            .cues[audio::Cue::Kind::glug];
    };
    EXPECT_GT(glugs(true), 2);
    EXPECT_EQ(glugs(false), 0);
}

TEST(SoundEvents, StillWaterIsSilentAndFallingWaterSplashesWhereItLands) {
    const Heard still = listen_to(R"("size": [1, 1], "pools": [{"rect": [0, 0, 1, 0.3]}])", 1);
    EXPECT_TRUE(still.cues.empty());
    EXPECT_LT(still.loudest.flow, 0.02);
    Heard fall = listen_to(R"("size": [6, 2], "pools": [{"circle": [0.6, 1.5, 0.4]}])", 1);
    EXPECT_GE(fall.cues[audio::Cue::Kind::splash], 1);
    EXPECT_GT(fall.loudest.flow, 0.3);
    EXPECT_LT(fall.loudest.pan, -0.3);
}

TEST(SoundEvents, ADropDripsWhenItLandsAndACrateKnocks) {
    const std::string drop = R"("size": [4, 4], "pools": [{"circle": [2.00625, 3.01875, 0.01]}])";
    EXPECT_TRUE(listen_to(drop, 0.7).cues.empty());
    EXPECT_EQ(listen_to(drop, 0.85).cues, (std::map<audio::Cue::Kind, int>{{audio::Cue::Kind::drip, 1}}));
    EXPECT_EQ(
        listen_to(R"("size": [2, 2], "bodies": [{"id": "crate", "rect": [1, 1, 0.3, 0.3], "bounce": 0}])",
                  1.2)
            .cues,
        (std::map<audio::Cue::Kind, int>{{audio::Cue::Kind::knock, 1}}));
}

TEST(SoundEvents, AGateLatchesAndHumsAndAWinChimes) {
    Heard heard = listen_to(
        R"("size": [2, 2], "signals": [{"id": "t", "timer": {"wait": 0.1}}], "pools": [{"rect": [0, 0, 2, 0.1]}],
        "bodies": [{"id": "gate", "rect": [1, 1, 0.1, 0.4], "slide": {"by": [0, 0.5], "seconds": 0.5}, "when": "t"}],
        "goals": [{"id": "cup", "rect": [0, 0, 2, 1], "need": 0.5}])",
        1);
    EXPECT_EQ(heard.cues[audio::Cue::Kind::latch], 1);
    EXPECT_GT(heard.loudest.motor, 0.5);
    EXPECT_EQ(heard.cues[audio::Cue::Kind::won], 1);
}

TEST(Synth, EveryCueSoundsAndDiesAwayToNothing) {
    for (int kind = 0; kind <= static_cast<int>(audio::Cue::Kind::praise); ++kind) {
        audio::Synth synth;
        synth.set_volumes(1, 0);
        synth.play({std::nullopt, {{static_cast<audio::Cue::Kind>(kind)}}});
        EXPECT_GT(peak_of(synth, 9), 0.03) << kind;
        EXPECT_EQ(peak_of(synth, 0.01), 0) << kind;
    }
}

TEST(Synth, AllCuesAtOnceDoNotClipAndALoopFadesUnlessRefreshed) {
    audio::Synth synth;
    synth.set_volumes(1, 1);
    synth.play({std::nullopt, std::vector<audio::Cue>(100, {audio::Cue::Kind::crack})});
    EXPECT_LT(peak_of(synth, 0.5), audio::Synth::max_amplitude);

    audio::Synth humming;
    humming.set_volumes(1, 0);
    humming.play({audio::LoopLevels{1, 0, 1, 1, 1}, {}});
    EXPECT_GT(peak_of(humming, 2), 0.05);
    EXPECT_EQ(peak_of(humming, 0.1), 0);
}

TEST(Synth, EachThemeHasItsOwnQuietTune) {
    std::set<float> peaks;
    for (std::size_t theme = 0; theme < level::theme_names.size(); ++theme) {
        audio::Synth synth;
        synth.set_volumes(0, 0.5f);
        synth.set_theme(static_cast<level::Theme>(theme));
        peaks.insert(peak_of(synth, 6));
    }
    EXPECT_EQ(peaks.size(), level::theme_names.size());
    EXPECT_GT(*peaks.begin(), 0.02);
    EXPECT_LT(*peaks.rbegin(), 0.2);
}

TEST(Synth, MusicIsQuietAndStopsWhenItIsTurnedDown) {
    audio::Synth synth;
    synth.set_volumes(0, 0.5f);
    const float peak = peak_of(synth, 6);
    EXPECT_GT(peak, 0.02);
    EXPECT_LT(peak, 0.2);
    synth.set_volumes(0, 0);
    peak_of(synth, 0.2);
    EXPECT_TRUE(synth.is_silent());
}

}  // namespace
}  // namespace slosh
