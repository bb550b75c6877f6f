#pragma once

#include "slosh/base/error.h"
#include "slosh/sim/play.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {

/// Returns a level's JSON. `keys` holds all its keys except the format and the name.
std::string level_text(std::string_view keys);
level::Level level_with(std::string_view keys);

/// Returns the path of a level in `tests/scenes`.
std::filesystem::path scene_file(std::string_view name);
level::Level scene(std::string_view name);

/// Returns the material id of a liquid that every level has.
physics::MaterialId liquid_id(std::string_view name);

/// Returns a tilt that keeps changing, in both the side view and the top view.
level::Tilt rocking(int tick);
/// Returns a track that follows `rocking` exactly between these ticks.
level::InputTrack rocking_track(int first_tick, int last_tick);

/// Plays a track for so long, whether or not the level ends.
void play_for(sim::Simulation& simulation, const level::InputTrack& track, double seconds);
void run_for(sim::Simulation& simulation, double seconds, level::Tilt tilt = level::Tilt(0));
/// Runs with no tilt until an event of this kind occurs, and returns its time. Returns nothing if `seconds`
/// pass first.
std::optional<double> time_of_next(sim::Simulation& simulation, level::Event::Kind kind, double seconds);
void rock_for(sim::Simulation& simulation, double seconds);

Vec2 centre_of_liquid(const sim::Simulation& simulation);
Vec2 centre_of_liquid(const sim::Simulation& simulation, physics::MaterialId material_id);
Aabb bounds_of_liquid(const sim::Simulation& simulation);
float rms_speed(const sim::Simulation& simulation);
/// Returns the area that all the air would have at one atmosphere.
inline constexpr physics::LiquidOptions awake{.allow_sleep = false};

double total_gas(const sim::Simulation& simulation);
Vec2 body_position(const sim::Simulation& simulation, std::size_t body = 0);

std::optional<Error> error_from(const std::function<void()>& work);
std::optional<ErrorCode> error_code_from(const std::function<void()>& work);

/// A temporary folder that the destructor removes with all its contents.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

}  // namespace slosh
