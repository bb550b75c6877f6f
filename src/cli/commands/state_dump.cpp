#include "cli/commands/state_dump.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iterator>

namespace slosh::cli {
namespace {

std::string json_text(const std::string& text) {
    return nlohmann::json(text).dump();
}

std::string dump_of(const sim::IceBlock& block, const Pose& pose) {
    std::string text = fmt::format(R"({{"x": {}, "y": {}, "particles": {}, "loops": [)", pose.position.x,
                                   pose.position.y, block.particles.size());
    for (const geometry::Loop& loop : geometry::transformed(block.outline, pose)) {
        text += text.back() == '[' ? "[" : ", [";
        for (const Vec2 point : loop)
            text += fmt::format("{}[{}, {}]", text.back() == '[' ? "" : ", ", point.x, point.y);
        text += ']';
    }
    return text + "]}";
}

}  // namespace

// The JSON is formatted directly, because a tree of 100,000 small arrays is slow to build. Floats get enough
// digits to be read back exactly.
std::string dump_line(const sim::Simulation& simulation) {
    const std::vector<physics::Particle> particles = simulation.particles();
    std::string line = fmt::format(R"({{"time": {}, "particles": [)", level::seconds_in(simulation.ticks()));
    auto out = std::back_inserter(line);
    std::vector<std::string> names;
    for (const level::LiquidDef& liquid_def : simulation.level().liquids)
        names.push_back(json_text(liquid_def.id));
    for (const physics::Particle& particle : particles) {
        fmt::format_to(out, "{}[{}, {}, {}, {}, {}", &particle == particles.data() ? "" : ", ",
                       particle.position.x, particle.position.y, particle.velocity.x, particle.velocity.y,
                       names[particle.material.id()]);
        if (const physics::Dye dye = particle.material.dye(); particle.material.is_dyed())
            fmt::format_to(out, ", [{:.3f}, {:.3f}, {:.3f}]", dye.x, dye.y, dye.z);
        line += ']';
    }
    line += R"(], "bodies": [)";
    for (std::size_t i = 0; i < simulation.level().bodies.size(); ++i) {
        const Vec2 centre = simulation.bodies().body_states()[i].pose.position;
        fmt::format_to(out, R"({}{{"id": {}, "x": {}, "y": {}, "angle": {}{}}})", i == 0 ? "" : ", ",
                       json_text(simulation.level().bodies[i].id), centre.x, centre.y,
                       to_degrees(simulation.bodies().angle(i)),
                       simulation.machines().state().bodies[i].is_removed() ? R"(, "gone": true)" : "");
    }
    const std::span<const Vec2> stones = simulation.liquid().stones();
    if (!stones.empty()) line += R"(], "stones": [)";
    for (const Vec2& stone : stones)
        fmt::format_to(out, "{}[{}, {}]", &stone == stones.data() ? "" : ", ", stone.x, stone.y);
    if (!simulation.ice().blocks().empty()) line += R"(], "ice": [)";
    for (std::size_t i = 0; i < simulation.ice().blocks().size(); ++i)
        line += (i == 0 ? "" : ", ") +
                dump_of(*simulation.ice().blocks()[i], simulation.ice_body_states()[i].pose);
    return line + "]}\n";
}

}  // namespace slosh::cli
