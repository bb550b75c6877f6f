#pragma once

#include <rapidcheck.h>

#include <cstdlib>

namespace slosh {

// NOLINTNEXTLINE(concurrency-mt-unsafe)
inline const int seeded = setenv("RC_PARAMS", "seed=1 max_success=40", 0);

inline int pick(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline double between(double least, double most) {
    return least + (most - least) * pick(0, 1000) / 1000;
}

}  // namespace slosh
