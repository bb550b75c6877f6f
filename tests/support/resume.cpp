// resume SCENE SNAPSHOT OUTPUT: loads a snapshot, rocks it for two seconds, and writes a new one.

#include "scenes.h"
#include "slosh/base/files.h"

#include <cstdio>

int main(int argc, char** argv) try {
    if (argc != 4) return 2;
    slosh::sim::Simulation simulation(slosh::scene(argv[1]));
    const std::string before = slosh::read_file(argv[2], 64U << 20U);
    simulation.restore(std::as_bytes(std::span(before)));
    slosh::rock_for(simulation, 2);
    const slosh::Bytes after = simulation.snapshot();
    slosh::write_file(argv[3], {reinterpret_cast<const char*>(after.data()), after.size()});
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
