#include "readers.h"

#include "slosh/base/error.h"
#include "slosh/geometry/path_data.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/limits.h"
#include "slosh/level/problem.h"
#include "slosh/level/replay/replay_writer.h"
#include "slosh/sim/simulation.h"

#include <cmath>
#include <optional>
#include <stdexcept>

namespace slosh {
namespace {

template <class Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error&) {
        return std::nullopt;
    }
}

void require(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

bool is_finite(Vec2 v) {
    return std::isfinite(v.x) && std::isfinite(v.y);
}

// Large levels are slow to run, and find no more bugs than small ones.
bool is_small(const level::Level& level) {
    const auto area = [&](const Aabb& box) { return box.size().x * box.size().y / square(level.spacing); };
    double particles = 0;
    for (const auto& [outline, stuff] : level.pools)
        particles += geometry::moments_of(outline).area / square(level.spacing);
    return area(level.board()) < 1e5 && particles < 6000;
}

}  // namespace

void try_level(std::string_view bytes) {
    const std::optional<level::Level> level =
        unless_refused([&] { return level::parse_level(bytes, "level.json"); });
    if (const std::optional<level::Node> root = unless_refused([&] { return level::parse_json(bytes, ""); }))
        require(level::validate(*root, "").problems.empty() == level.has_value(),
                "a check and the reader disagree");
    if (const std::optional<level::Node> typed =
            unless_refused([&] { return level::parse_lossless(bytes, ""); });
        typed && bytes.find('\0') == std::string_view::npos)
        require(level::write_json(*typed) == bytes, "it is not written as it was typed");
    if (!level || !is_small(*level)) return;
    sim::Simulation simulation(*level);
    for (int tick = 0; tick < 3; ++tick) simulation.tick({{10, 10}});
    for (const physics::Particle& particle : simulation.liquid().particles())
        require(is_finite(particle.position), "a particle is not finite");
    for (const physics::BodyState& motion : simulation.bodies().body_states())
        require(is_finite(motion.pose.position), "a body is not finite");
}

void try_path_data(std::string_view bytes) {
    const auto flatten = [&] {
        return geometry::flatten_path(bytes, {0.001, level::limits::coordinate, level::limits::points});
    };
    for (const geometry::Loop& line : unless_refused(flatten).value_or(geometry::Outline())) {
        for (const Vec2 point : line) require(is_finite(point), "a point is not finite");
    }
}

void try_replay(std::string_view bytes) {
    static const level::Level side =
        level::parse_level(R"({"format": 1, "name": "A", "size": [8, 6], "pools": [{"rect": [0, 0, 1, 1]}],
        "bodies": [{"id": "cork", "circle": [1, 1, 0.1]}], "goals": [{"id": "cup", "rect": [1, 0, 1, 1], "need": 1}]})",
                           "level.json");
    for (const level::View view : {level::View::side, level::View::top}) {
        level::Level level = side;
        level.view = view;
        const std::optional<level::Replay> replay =
            unless_refused([&] { return level::parse_replay(bytes, "a", level); });
        if (!replay) continue;
        require(is_finite(replay->track.tilt_at(level::test_length_of(*replay) / 2)), "a tilt is not finite");

        const level::Checkpoints fresh{1, 2, 3, {{0, 4}, {61, 5}}};
        const level::Replay renewed = level::parse_replay(level::with_checkpoints(bytes, fresh), "b", level);
        require(renewed.checkpoints == fresh, "the checkpoints were not renewed");
        require(level::digest_of(renewed.track) == level::digest_of(replay->track), "the tilt was changed");
        require(renewed.expect.has_value() == replay->expect.has_value(), "the expectation was changed");
    }
}

}  // namespace slosh
