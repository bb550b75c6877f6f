// This test shakes random sealed boards that hold free and driven bodies. RC_PARAMS sets the seed and the
// number of boards. A failure prints the shrunk level and its replay.

#include "random_choices.h"
#include "scenes.h"
#include "slosh/qa/audit/leak_checker.h"

#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace slosh {
namespace {

constexpr double seconds = 4;

// Generates a random sealed board. Lengths are in particle spacings, and the board is 80 spacings across.
class BoardMaker {
public:
    std::string level() {
        const std::string seal = pick(0, 1) == 0 ? thin_seal() : solid_seal();
        std::vector<std::string> walls{seal};
        for (int i = pick(0, 4); i > 0; --i)
            walls.push_back(fmt::format("{{{}}}", shape(near_middle(22), between(2, 12))));
        std::vector<std::string> bodies;
        for (int i = pick(0, 5); i > 0; --i) bodies.push_back(body(i));
        const char* const view = pick(0, 4) == 4 ? "top" : "side";
        return level_text(
            fmt::format(R"("size": [{0}, {0}], "spacing": {1}, "gravity": {2}, "view": "{3}", "max_tilt": 180,
"walls": [{4}],
"bodies": [{5}],
"pools": [{{"circle": [{6}, {6}, {7}]}}])",
                        80 * spacing_, spacing_, gravity_, view, fmt::join(walls, ",\n"),
                        fmt::join(bodies, ",\n"), 40 * spacing_, 13 * spacing_));
    }

private:
    static DVec2 near_middle(double most) {
        const DVec2 way = direction(between(0, 2 * pi));
        return 40.0 + way * between(0, most);
    }

    std::string point(DVec2 at) const {
        return fmt::format("{:.5f}, {:.5f}", at.x * spacing_, at.y * spacing_);
    }

    static std::vector<DVec2> star(DVec2 centre, int corners, double least, double most) {
        std::vector<DVec2> points;
        const double start = between(0, 2 * pi);
        for (int i = 0; i < corners; ++i) {
            const DVec2 way = direction(start + 2 * pi * (i + between(0, 0.4)) / corners);
            points.push_back(centre + way * between(least, most));
        }
        return points;
    }

    std::string joined(const std::vector<DVec2>& points, std::string_view between_points) const {
        std::string text;
        for (const DVec2 at : points) text.append(text.empty() ? "" : between_points).append(point(at));
        return text;
    }

    // The spikes make wedges as sharp as a few degrees.
    std::string spiky_ring() const { return joined(star(DVec2(40), pick(8, 60), 17, 38), " "); }

    std::string thin_seal() const {
        const std::string ring = spiky_ring();
        return fmt::format(R"({{"path": "M {} Z", "width": {:.4f}}})", ring,
                           std::max(0.004, spacing_ * between(0.1, 2)));
    }

    std::string solid_seal() const {
        return fmt::format(R"({{"path": "M -1 -1 V 9 H 9 V -1 Z M {} Z"}})", spiky_ring());
    }

    std::string shape(DVec2 centre, double radius) const {
        switch (pick(0, 3)) {
            case 0: return fmt::format(R"("circle": [{}, {:.4f}])", point(centre), radius * spacing_ / 2);
            case 1:
                return fmt::format(R"("rect": [{}, {}])", point(centre), point({radius, between(0.2, 6)}));
            case 2:
                return fmt::format(R"("polygon": [[{}]])",
                                   joined(star(centre, pick(3, 9), radius / 4, radius), "], ["));
            default: {
                const std::string line = joined(star(centre, pick(2, 4), radius / 2, radius), "], [");
                return fmt::format(R"("line": [[{}]], "width": {:.4f})", line, spacing_ * between(0.2, 3));
            }
        }
    }

    std::string body(int number) const {
        const DVec2 centre = near_middle(16);
        const std::string form = shape(centre, between(2, 12));
        const int kind = pick(0, 5);
        std::string motion = fmt::format(R"("density": {:.3f})", 0.02 + square(between(0, 4)));
        if (kind >= 3) motion = fmt::format(R"("spin": {:.0f})", kind == 4 ? 0 : between(-900, 900));
        if (kind >= 4) {
            const DVec2 way = near_middle(25) - centre;
            motion += fmt::format(R"(, "slide": {{"by": [{}], "seconds": {:.2f}}})", point(way),
                                  between(0.2, seconds));
        }
        return fmt::format(R"({{"id": "{}", {}, {}}})", number, form, motion);
    }

    double spacing_ = *rc::gen::element(0.0375, 0.02, 0.05, 0.1);
    double gravity_ = *rc::gen::element(10.0, 2.0, 30.0, 60.0);
};

level::InputTrack shaking() {
    level::InputTrack track;
    for (int tick = 0; tick < level::ticks_in(seconds); tick += pick(5, 50))
        track.keys.push_back({tick, {pick(-180, 180), pick(-90, 90)}});
    return track;
}

RC_GTEST_PROP(SealedBoards, KeepAllTheirLiquidOutsideEverySolid, ()) {
    const std::string text = BoardMaker().level();
    const level::InputTrack track = shaking();
    RC_LOG() << text << "\ntilt:";
    for (const level::InputTrack::Key& key : track.keys)
        RC_LOG() << fmt::format(" [{:.4f}, {}, {}],", level::seconds_in(key.tick), key.tilt.x, key.tilt.y);

    sim::Simulation simulation(level::parse_level(text, "board.json"));
    RC_PRE(simulation.liquid().count() > 0);
    const qa::LeakChecker leak_checker(simulation);
    while (simulation.ticks() < level::ticks_in(seconds)) {
        sim::play_until(simulation, track, simulation.ticks() + 4);
        const qa::LeakCounts findings = leak_checker.count_leaks(simulation, 0);
        if (findings != qa::LeakCounts())
            RC_FAIL(
                fmt::format("at {:.3f} s: {}", level::seconds_in(simulation.ticks()), findings.describe()));
        for (const physics::BodyState& body : simulation.bodies().body_states())
            RC_ASSERT(simulation.level().board().expanded(2).contains(body.pose.position));
    }
}

}  // namespace
}  // namespace slosh
