#include "commands.h"
#include "slosh/core/files.h"
#include "slosh/game/score.h"
#include "slosh/level/replay.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace slosh::cli {
namespace {

std::string json_text(const std::string& text) {
    return nlohmann::json(text).dump();
}

std::string dump_of(const Floe& floe, const Pose& pose) {
    std::string text = fmt::format(R"({{"x": {}, "y": {}, "particles": {}, "loops": [)", pose.position.x,
                                   pose.position.y, floe.grains.size());
    for (const Loop& loop : placed(floe.outline, pose)) {
        text += text.back() == '[' ? "[" : ", [";
        for (const Vec2 point : loop)
            text += fmt::format("{}[{}, {}]", text.back() == '[' ? "" : ", ", point.x, point.y);
        text += ']';
    }
    return text + "]}";
}

// Written by hand, as a tree of 100,000 small lists is slow to build. Floats get the digits that identify
// them.
std::string dump_line(const Simulation& simulation) {
    const std::vector<Particle> particles = simulation.particles();
    std::string line = fmt::format(R"({{"time": {}, "particles": [)", seconds_in(simulation.ticks()));
    auto out = std::back_inserter(line);
    std::vector<std::string> names;
    for (const Species& species : simulation.level().liquids) names.push_back(json_text(species.id));
    for (const Particle& particle : particles) {
        fmt::format_to(out, "{}[{}, {}, {}, {}, {}", &particle == particles.data() ? "" : ", ",
                       particle.position.x, particle.position.y, particle.velocity.x, particle.velocity.y,
                       names[particle.stuff.kind()]);
        if (const Dye dye = particle.stuff.dye(); particle.stuff.is_dyed())
            fmt::format_to(out, ", [{:.3f}, {:.3f}, {:.3f}]", dye.x, dye.y, dye.z);
        line += ']';
    }
    line += R"(], "bodies": [)";
    for (std::size_t i = 0; i < simulation.level().bodies.size(); ++i) {
        const Vec2 centre = simulation.bodies().motions()[i].pose.position;
        fmt::format_to(out, R"({}{{"id": {}, "x": {}, "y": {}, "angle": {}{}}})", i == 0 ? "" : ", ",
                       json_text(simulation.level().bodies[i].id), centre.x, centre.y,
                       to_degrees(simulation.bodies().angle(i)),
                       simulation.works().wear().bodies[i].is_gone() ? R"(, "gone": true)" : "");
    }
    const std::span<const Vec2> stones = simulation.liquid().stones();
    if (!stones.empty()) line += R"(], "stones": [)";
    for (const Vec2& stone : stones)
        fmt::format_to(out, "{}[{}, {}]", &stone == stones.data() ? "" : ", ", stone.x, stone.y);
    if (!simulation.ice().floes().empty()) line += R"(], "ice": [)";
    for (std::size_t i = 0; i < simulation.ice().floes().size(); ++i)
        line +=
            (i == 0 ? "" : ", ") + dump_of(*simulation.ice().floes()[i], simulation.ice_motions()[i].pose);
    return line + "]}\n";
}

std::string report(const Simulation& simulation) {
    const Tally& tally = simulation.rules().tally();
    const Census census = simulation.liquid().census();
    nlohmann::ordered_json goals = nlohmann::ordered_json::array();
    for (std::size_t i = 0; i < tally.goals.size(); ++i) {
        goals.push_back({{"id", simulation.level().goals[i].id},
                         {"holds", tally.goals[i].held},
                         {"needs", tally.goals[i].needed}});
    }
    const Level& level = simulation.level();
    const int in_ice = std::accumulate(simulation.ice().held().begin(), simulation.ice().held().end(), 0);
    nlohmann::ordered_json report{{"outcome", name_of(simulation.outcome())},
                                  {"seconds", seconds_in(simulation.ticks())},
                                  {"particles", simulation.count()},
                                  {"lost", tally.all_at_start() - tally.all_left()},
                                  {"border", census.border},
                                  {"frozen", census.frozen},
                                  {"substeps", census.substeps},
                                  {"goals", goals},
                                  {"hash", fmt::format("{:016x}", simulation.hash())}};
    const ByKind<int> counts = simulation.count_by_kind();
    for (Kind kind = 0; kind < level.kind_count() && !level.is_plain(); ++kind) {
        if (has(level.kinds, kind)) report["liquids"][level.liquids[kind].id] = counts[kind];
    }
    if (has(level.kinds, kind::stone)) report["stones"] = simulation.liquid().stones().size();
    if (level.has_any(Zone::Kind::freezer))
        report["ice"] = {{"blocks", simulation.ice().floes().size()}, {"particles", in_ice}};
    for (std::size_t i = 0; i < level.signals.size(); ++i)
        report["signals"][level.signals[i].id] = simulation.works().circuit().states()[i].on;
    if (!level.stars.empty()) report["stars"] = simulation.works().wear().stars_taken();
    if (simulation.outcome() == Outcome::won) {
        const Score score = score_of(simulation);
        report["saved"] = std::floor(1000 * score.saved) / 1000;
        for (std::size_t i = 0; i < medal_names.size(); ++i) {
            if (medals_offered(level)[i])
                report["medals"][std::string(medal_names.at(i))] = medals_earned(level, score).test(i);
        }
    }
    return report.dump();
}

}  // namespace

int run(const RunArguments& arguments) {
    Simulation simulation(read_level(arguments.level), arguments.options);
    const Script script =
        arguments.script.empty() ? Script() : read_script(arguments.script, simulation.level().view);
    const int last_tick = ticks_in(arguments.seconds);

    std::optional<OutputFile> dump;
    if (!arguments.dump.empty()) {
        refuse_to_overwrite(arguments.dump, {arguments.level, arguments.script});
        dump.emplace(arguments.dump);
    }
    if (dump && arguments.every) {
        const int stride = std::max(1, ticks_in(*arguments.every));
        while (simulation.ticks() < last_tick && simulation.outcome() == Outcome::playing) {
            dump->write(dump_line(simulation));
            play_until(simulation, script, std::min(last_tick, simulation.ticks() + stride));
        }
    }
    play_until(simulation, script, last_tick);
    if (dump) {
        dump->write(dump_line(simulation));
        dump->finish();
    }
    fmt::print("{}\n", report(simulation));
    return done;
}

}  // namespace slosh::cli
