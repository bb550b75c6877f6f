#include "pacer.h"

#include <gtest/gtest.h>

#include <cmath>

namespace slosh {
namespace {

// Simulates play on a 60 Hz screen, and returns the fraction of the second half of the run that was on time.
double share_on_time(Pacer& pacer, double rays_a_second, double seconds = 120) {
    double late = 0;
    for (double now = 0; now < seconds && !pacer.is_hopeless();) {
        const double work = 0.003 + pacer.rays() * (pacer.quality() == Quality::high ? 2 : 1) / rays_a_second;
        const double frame = std::ceil(60 * work) / 60;
        pacer.watch(frame);
        now += frame;
        if (now > seconds / 2 && work > 1.0 / 60) late += frame;
    }
    return 1 - late / (seconds / 2);
}

TEST(DynamicResolution, HoldsTheFrameRateWithMostOfWhatADeviceCanDo) {
    for (const double power : {3e7, 1e8, 4e8}) {
        Pacer pacer;
        EXPECT_GT(share_on_time(pacer, power), 0.97) << power;
        EXPECT_GT(pacer.rays(), 0.25 * power / 60) << power;
    }
}

TEST(DynamicResolution, AStrongDeviceGetsTheHighestQualitySoonAndKeepsItThroughAHitch) {
    Pacer pacer;
    share_on_time(pacer, 2e9, 4);
    const int rays = pacer.rays();
    pacer.watch(2);
    share_on_time(pacer, 2e9, 0.3);
    EXPECT_EQ(pacer.quality(), Quality::high);
    EXPECT_GE(pacer.rays(), rays);
}

TEST(DynamicResolution, GivesUpOnlyIfTheLowestQualityIsTooSlow) {
    Pacer slow;
    share_on_time(slow, 8e5);
    EXPECT_FALSE(slow.is_hopeless());
    EXPECT_EQ(slow.quality(), Quality::low);
    Pacer hopeless;
    share_on_time(hopeless, 2e5, 10);
    EXPECT_TRUE(hopeless.is_hopeless());
}

}  // namespace
}  // namespace slosh
