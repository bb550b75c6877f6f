#pragma once

#include "slosh/core/error.h"
#include "slosh/game/simulation.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slosh {

/// A level's JSON, from all its keys but the format and the name.
std::string level_text(std::string_view keys);
Level level_with(std::string_view keys);

/// One of the levels in `tests/scenes`.
std::filesystem::path scene_file(std::string_view name);
Level scene(std::string_view name);

/// A tilt that keeps changing, in either view.
Tilt rocking(int tick);

void run_for(Simulation& simulation, double seconds, Tilt tilt = Tilt(0));
/// Ticks with no tilt until an event of this kind, and returns its time; or nothing after so many seconds.
std::optional<double> time_of_next(Simulation& simulation, Event::Kind kind, double seconds);
void rock_for(Simulation& simulation, double seconds);

Vec2 centre_of_liquid(const Simulation& simulation);
Vec2 centre_of_liquid(const Simulation& simulation, Kind kind);
Box bounds_of_liquid(const Simulation& simulation);
float rms_speed(const Simulation& simulation);
Vec2 body_position(const Simulation& simulation, std::size_t body = 0);

std::optional<Error> error_from(const std::function<void()>& work);
std::optional<Fault> fault_from(const std::function<void()>& work);

/// A new folder that is removed with all in it.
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
