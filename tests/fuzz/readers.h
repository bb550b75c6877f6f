#pragma once

#include <string_view>

// Each takes any bytes. It returns if they are handled or refused, and else crashes or throws.

namespace slosh {

/// A level that is taken must also start and run.
void try_level(std::string_view bytes);

void try_path_data(std::string_view bytes);

/// A replay that is taken must also take new checkpoints, and say the same afterwards.
void try_replay(std::string_view bytes);

}  // namespace slosh
