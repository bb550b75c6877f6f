#include "slosh/sim/elements/pipes.h"

#include <algorithm>
#include <cmath>

namespace slosh::sim {
namespace {

int pour_from_outlet(const SimContext& context, const level::Pipe& pipe, int tick, PipeState& state) {
    const float spacing = context.level.spacing;
    const std::vector<Vec2>& points = pipe.course.points;
    const Vec2 velocity = glm::normalize(points.back() - points[points.size() - 2]) * pipe.speed;
    const int last_entry_tick = tick - ticks_through(pipe);

    int poured = 0;
    std::vector<physics::ParticleMaterial> row;
    state.offset += pipe.speed / physics::ticks_per_second;
    while (state.offset >= level::Tap::row_gap * spacing) {
        state.offset -= level::Tap::row_gap * spacing;
        row.clear();
        for (const PipeState::Parcel& parcel : std::span(state.parcels).subspan(poured)) {
            if (parcel.entry_tick > last_entry_tick || std::ssize(row) == pipe.row_size) break;
            row.push_back(parcel.material);
        }
        // A short row comes out of the middle.
        const auto count = static_cast<int>(row.size());
        if (count > 0)
            poured +=
                context.liquid.emit({pipe.outlet, velocity, state.offset, count, row[0], 0.04f, row}, count);
    }
    state.parcels.erase(state.parcels.begin(), state.parcels.begin() + poured);
    return poured;
}

int take_at_inlet(const SimContext& context, const level::Pipe& pipe, int tick, PipeState& state) {
    const float spacing = context.level.spacing;
    const double per_tick =
        1.0 * pipe.row_size * pipe.speed / (level::Tap::row_gap * spacing * physics::ticks_per_second);
    const auto taken_by = [&](int ticks) { return static_cast<std::int64_t>(per_tick * ticks); };
    const std::int64_t capacity = taken_by(ticks_through(pipe) + 1) + pipe.row_size;
    const std::int64_t room =
        std::min(taken_by(tick + 1) - taken_by(tick), capacity - std::ssize(state.parcels));
    if (room <= 0) return 0;
    const std::vector<physics::Particle> taken = context.liquid.extract_in_sight(
        {pipe.inlet, pipe.inlet, pipe.course.radius + spacing}, pipe.liquids, static_cast<std::size_t>(room));
    for (const physics::Particle& particle : taken) state.parcels.push_back({tick, particle.material});
    return static_cast<int>(taken.size());
}

}  // namespace

int ticks_through(const level::Pipe& pipe) {
    const double ticks = 1.0 * pipe.course.length() / pipe.speed * physics::ticks_per_second;
    return static_cast<int>(std::clamp(ticks, 1.0, 1e8));
}

void run_pipe(const SimContext& context, std::size_t index, bool is_open, int tick, PipeState& state,
              std::vector<level::Event>& events) {
    const level::Pipe& pipe = context.level.pipes[index];
    if (const int poured = pour_from_outlet(context, pipe, tick, state); poured > 0)
        events.push_back({level::Event::Kind::piped_out, index, poured});
    if (const int taken = is_open ? take_at_inlet(context, pipe, tick, state) : 0; taken > 0)
        events.push_back({level::Event::Kind::piped_in, index, taken});
}

}  // namespace slosh::sim
