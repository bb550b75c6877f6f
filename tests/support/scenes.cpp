#include "scenes.h"

#include "slosh/base/files.h"

#include <cmath>
#include <random>

namespace slosh {
namespace fs = std::filesystem;

std::string level_text(std::string_view keys) {
    return fmt::format(R"({{"format": 1, "name": "Test", {}}})", keys);
}

level::Level level_with(std::string_view keys) {
    return level::parse_level(level_text(keys), "test.json");
}

fs::path scene_file(std::string_view name) {
    return fs::path(SLOSH_SOURCE_FOLDER) / "tests" / "scenes" / fmt::format("{}.json", name);
}

level::Level scene(std::string_view name) {
    return level::read_level(scene_file(name));
}

physics::MaterialId liquid_id(std::string_view name) {
    physics::MaterialId material_id = 0;
    for (const auto liquids = level::default_liquids(); liquids.at(material_id).id != name;) ++material_id;
    return material_id;
}

level::Tilt rocking(int tick) {
    return 35.0 * level::Tilt(sin_cos(tick / 19.0).sin, sin_cos(tick / 31.0).sin);
}

level::InputTrack rocking_track(int first_tick, int last_tick) {
    level::InputTrack track;
    for (int tick = first_tick; tick <= last_tick; ++tick) track.keys.push_back({tick, rocking(tick)});
    return track;
}

void play_for(sim::Simulation& simulation, const level::InputTrack& track, double seconds) {
    sim::play_until(simulation, track, simulation.ticks() + level::ticks_in(seconds), {},
                    sim::AfterEnd::play_on);
}

void run_for(sim::Simulation& simulation, double seconds, level::Tilt tilt) {
    play_for(simulation, {.keys = {{0, tilt}}}, seconds);
}

void rock_for(sim::Simulation& simulation, double seconds) {
    play_for(simulation, rocking_track(simulation.ticks(), simulation.ticks() + level::ticks_in(seconds)),
             seconds);
}

Vec2 centre_of_liquid(const sim::Simulation& simulation) {
    DVec2 sum{0};
    for (const physics::Particle& particle : simulation.liquid().particles()) sum += particle.position;
    return sum / static_cast<double>(simulation.liquid().count());
}

Vec2 centre_of_liquid(const sim::Simulation& simulation, physics::MaterialId material_id) {
    DVec2 sum{0};
    for (const physics::Particle& particle : simulation.liquid().particles()) {
        if (particle.material.id() == material_id) sum += particle.position;
    }
    return sum / static_cast<double>(simulation.liquid().count_by_material()[material_id]);
}

Aabb bounds_of_liquid(const sim::Simulation& simulation) {
    Aabb bounds;
    for (const physics::Particle& particle : simulation.liquid().particles()) bounds.add(particle.position);
    return bounds;
}

std::optional<double> time_of_next(sim::Simulation& simulation, level::Event::Kind kind, double seconds) {
    const auto awaits_event = [&](const level::TickInput&) {
        return sim::count_of(simulation.events(), kind) == 0;
    };
    if (sim::play_until(simulation, {}, simulation.ticks() + level::ticks_in(seconds), awaits_event,
                        sim::AfterEnd::play_on))
        return std::nullopt;
    return level::seconds_in(simulation.ticks());
}

float rms_speed(const sim::Simulation& simulation) {
    double sum = 0;
    for (const physics::Particle& particle : simulation.liquid().particles())
        sum += glm::dot(particle.velocity, particle.velocity);
    return static_cast<float>(std::sqrt(sum / simulation.liquid().count()));
}

double total_gas(const sim::Simulation& simulation) {
    double gas = 0;
    for (const physics::AirPocket& pocket : simulation.liquid().air_pockets()) gas += pocket.gas;
    return gas;
}

Vec2 body_position(const sim::Simulation& simulation, std::size_t body) {
    return simulation.bodies().body_states()[body].pose.position;
}

std::optional<Error> error_from(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error;
    }
    return std::nullopt;
}

std::optional<ErrorCode> error_code_from(const std::function<void()>& work) {
    const std::optional<Error> error = error_from(work);
    return error ? std::optional(error->code()) : std::nullopt;
}

ScratchFolder::ScratchFolder() {
    std::random_device device;
    do {
        path_ = fs::temp_directory_path() / fmt::format("slosh-test-{:08x}", device());
    } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((path_ / name).parent_path());
    write_file(path_ / name, bytes);
    return path_ / name;
}

}  // namespace slosh
