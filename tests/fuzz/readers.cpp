#include "readers.h"

#include "slosh/core/error.h"
#include "slosh/game/simulation.h"
#include "slosh/geometry/path_data.h"
#include "slosh/level/limits.h"
#include "slosh/level/problem.h"
#include "slosh/level/replay_writer.h"
#include "slosh/level/typed.h"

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
bool is_small(const Level& level) {
    const auto area = [&](const Box& box) { return box.size().x * box.size().y / square(level.spacing); };
    double particles = 0;
    for (const auto& [outline, stuff] : level.pools)
        particles += moments_of(outline).area / square(level.spacing);
    return area(level.board()) < 1e5 && particles < 6000;
}

}  // namespace

void try_level(std::string_view bytes) {
    const std::optional<Level> level = unless_refused([&] { return parse_level(bytes, "level.json"); });
    if (const std::optional<Node> root = unless_refused([&] { return read_plainly(bytes, ""); }))
        require(proofread_level(*root, "").problems.empty() == level.has_value(),
                "a check and the reader disagree");
    if (const std::optional<Node> typed = unless_refused([&] { return read_as_typed(bytes, ""); });
        typed && bytes.find('\0') == std::string_view::npos)
        require(bytes_of(*typed) == bytes, "it is not written as it was typed");
    if (!level || !is_small(*level)) return;
    Simulation simulation(*level);
    for (int tick = 0; tick < 3; ++tick) simulation.tick({10, 10});
    for (const Particle& particle : simulation.liquid().particles())
        require(is_finite(particle.position), "a particle is not finite");
    for (const Motion& motion : simulation.bodies().motions())
        require(is_finite(motion.pose.position), "a body is not finite");
}

void try_path_data(std::string_view bytes) {
    const auto flatten = [&] { return flatten_path(bytes, {0.001, limits::coordinate, limits::points}); };
    for (const Loop& line : unless_refused(flatten).value_or(Outline())) {
        for (const Vec2 point : line) require(is_finite(point), "a point is not finite");
    }
}

void try_replay(std::string_view bytes) {
    static const Level side =
        parse_level(R"({"format": 1, "name": "A", "size": [8, 6], "pools": [{"rect": [0, 0, 1, 1]}],
        "bodies": [{"id": "cork", "circle": [1, 1, 0.1]}], "goals": [{"id": "cup", "rect": [1, 0, 1, 1], "need": 1}]})",
                    "level.json");
    for (const View view : {View::side, View::top}) {
        Level level = side;
        level.view = view;
        const std::optional<Replay> replay = unless_refused([&] { return parse_replay(bytes, "a", level); });
        if (!replay) continue;
        require(is_finite(replay->script.at(last_tick_of(*replay) / 2)), "a tilt is not finite");

        const Checkpoints fresh{1, 2, 3, {{0, 4}, {61, 5}}};
        const Replay renewed = parse_replay(with_checkpoints(bytes, fresh), "b", level);
        require(renewed.checkpoints == fresh, "the checkpoints were not renewed");
        require(digest_of(renewed.script) == digest_of(replay->script), "the tilt was changed");
        require(renewed.expect.has_value() == replay->expect.has_value(), "the expectation was changed");
    }
}

}  // namespace slosh
