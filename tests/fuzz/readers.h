#pragma once

#include <string_view>

// Each function accepts any bytes. It returns if the input is handled or cleanly rejected. A crash or an
// exception is a bug.

namespace slosh {

/// A level that loads must also start and run.
void try_level(std::string_view bytes);

void try_path_data(std::string_view bytes);

/// A replay that loads must also accept new checkpoints, and mean the same afterwards.
void try_replay(std::string_view bytes);

}  // namespace slosh
