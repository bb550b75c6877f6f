// Finds a day's solution by steering along the route, as a careful player would.

#include "daily/labyrinth.h"
#include "slosh/base/error.h"
#include "slosh/base/trig.h"
#include "slosh/daily/daily.h"
#include "slosh/geometry/capsule.h"
#include "slosh/sim/play.h"
#include "slosh/sim/rewind/recording.h"

#include <algorithm>
#include <cmath>

namespace slosh::daily {
namespace {

constexpr int ticks_per_key = 6;
constexpr double max_turn_per_key = 8;  // In degrees. The controls allow 9.
constexpr int max_pilot_ticks = 300 * physics::ticks_per_second;

class Pilot {
public:
    Pilot(const Labyrinth& labyrinth, const level::Level& level, float speed)
        : labyrinth_(labyrinth),
          line_(labyrinth.route_line()),
          speed_(speed),
          simulation_(level),
          position_(line_.front()) {}

    level::RecordedRun run() {
        sim::Recording recording(simulation_);
        level::InputTrack track{{{0, level::Tilt(0)}}};
        while (simulation_.outcome() == level::Outcome::playing && simulation_.ticks() < max_pilot_ticks) {
            find_cargo();
            if (is_done_with_point()) {
                ++point_;
                arrival_tick_.reset();
            }
            const level::Tilt last = track.keys.back().tilt;
            track.keys.push_back(
                {simulation_.ticks() + ticks_per_key,
                 last + glm::clamp(wanted_tilt() - last, -max_turn_per_key, max_turn_per_key)});
            sim::play_until(simulation_, track, track.keys.back().tick, [&](const level::TickInput& input) {
                recording.add(input, simulation_);
                return true;
            });
        }
        return recording.to_run(simulation_);
    }

private:
    // Drops that were left behind do not count.
    void find_cargo() {
        if (labyrinth_.recipe.cargo == Cargo::marble) {
            const physics::BodyState& marble = simulation_.bodies().body_states().front();
            position_ = marble.pose.position;
            velocity_ = marble.velocity;
            return;
        }
        Vec2 positions(0);
        Vec2 velocities(0);
        float count = 0;
        for (const physics::Particle& particle : simulation_.particles()) {
            if (glm::distance(particle.position, position_) > 3 * Labyrinth::puddle_radius) continue;
            positions += particle.position;
            velocities += particle.velocity;
            ++count;
        }
        if (count == 0) return;
        position_ = positions / count;
        velocity_ = velocities / count;
    }

    bool is_at_stop() const {
        const std::vector<std::size_t>& stops = labyrinth_.stops;
        return point_ > 0 && point_ % 2 == 0 &&
               std::count(stops.begin(), stops.end(), labyrinth_.route[point_ / 2 - 1].cell) > 0;
    }

    // A trapdoor is crossed only if it has just shut.
    bool must_wait() const {
        const std::vector<std::size_t>& doors = labyrinth_.trapdoors;
        const double phase = std::fmod(level::seconds_in(simulation_.ticks()) + 0.1,
                                       Labyrinth::shut_seconds + Labyrinth::open_seconds);
        return point_ % 2 == 0 &&
               std::count(doors.begin(), doors.end(), labyrinth_.route[point_ / 2].door) > 0 &&
               phase > Labyrinth::shut_seconds - 0.4 - 1.9 / speed_;
    }

    bool is_done_with_point() {
        if (point_ + 1 == line_.size() ||
            glm::distance(position_, line_[point_]) > (is_at_stop() ? 0.15f : 0.2f))
            return false;
        arrival_tick_ = arrival_tick_.value_or(simulation_.ticks());
        return (!is_at_stop() || simulation_.ticks() >= *arrival_tick_ + level::ticks_in(0.8)) &&
               !must_wait();
    }

    // The cargo heads for the next point, and back to the line if it has strayed. The floor's drag is made up
    // for at once, and a steady push from a fan or a magnet by and by.
    level::Tilt wanted_tilt() {
        constexpr float drag = 1.5f;
        const Vec2 target = line_[point_];
        const geometry::DistanceResult stray =
            geometry::Capsule(line_[point_ - 1], target, 0).distance_to(position_);
        const Vec2 to_line = -stray.distance * stray.normal;
        const Vec2 wanted = clamp_length(3.5f * (target - position_), speed_) + 2.0f * to_line;
        trim_ = 0.9f * trim_ + 0.5f * to_line;
        const Vec2 acceleration = 3.0f * (wanted - velocity_) + drag * wanted + trim_;
        const level::Level& level = simulation_.level();
        const level::Tilt tilt = level::Tilt(acceleration) * to_degrees(1.0 / level.gravity);
        return glm::clamp(glm::round(tilt), -level.max_tilt, level.max_tilt);
    }

    const Labyrinth& labyrinth_;
    std::vector<Vec2> line_;
    float speed_;
    sim::Simulation simulation_;
    Vec2 position_;
    Vec2 velocity_{0};
    Vec2 trim_{0};
    std::size_t point_ = 1;  ///< The point of the line that is next.
    std::optional<int> arrival_tick_;
};

}  // namespace

level::RecordedRun solve(Date date) {
    const Labyrinth labyrinth = labyrinth_for(date);
    const level::Level level = level::parse_level(level_text(date), to_text(date));
    for (const float speed : {1.15f, 0.9f, 0.7f}) {
        level::RecordedRun run = Pilot(labyrinth, level, speed).run();
        if (run.outcome == level::Outcome::won) return run;
    }
    throw Error(ErrorCode::contradiction, "No solution was found for the labyrinth of {}.", to_text(date));
}

}  // namespace slosh::daily
