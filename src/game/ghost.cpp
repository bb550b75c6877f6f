#include "slosh/game/ghost.h"

namespace slosh {

Ghost::Ghost(Level level, Script script)
    : simulation_(std::move(level)),
      script_(std::move(script)),
      bookmarks_(simulation_, ticks_per_second / 2, memory) {}

void Ghost::follow(int tick, int effort) {
    bookmarks_.jump_towards(tick, simulation_);
    for (; effort > 0 && simulation_.ticks() < tick && simulation_.outcome() == Outcome::playing; --effort) {
        simulation_.tick(script_.at(simulation_.ticks()));
        bookmarks_.offer(simulation_);
    }
}

}  // namespace slosh
