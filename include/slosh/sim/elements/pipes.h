#pragma once

#include "slosh/level/event.h"
#include "slosh/sim/sim_context.h"

namespace slosh::sim {

/// The liquid that is on its way through one pipe.
struct PipeState {
    struct Parcel {
        int entry_tick;
        physics::ParticleMaterial material;
    };

    std::vector<Parcel> parcels;  ///< One for each particle. The oldest is first.
    float offset = 0;             ///< How far the next row has moved out of the outlet.
};

/// Returns how long liquid takes through a pipe whose outlet is free.
int ticks_through(const level::Pipe& pipe);

/// Pours out what has arrived at a pipe's outlet, and takes in as much as it has room for if `is_open`.
void run_pipe(const SimContext& context, std::size_t index, bool is_open, int tick, PipeState& state,
              std::vector<level::Event>& events);

}  // namespace slosh::sim
