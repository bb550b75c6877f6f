#include "gallery.h"

#include "slosh/core/error.h"
#include "slosh/level/replay.h"

namespace slosh {

namespace fs = std::filesystem;

namespace {

fs::file_time_type time_written(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(file, ignored);
}

}  // namespace

const Gallery::Card* Gallery::find(const fs::path& file) const {
    const auto found = entries_.find(file);
    return found == entries_.end() ? nullptr : &found->second.card;
}

bool Gallery::lacks(const fs::path& file, const Manner& manner, Pixels size) const {
    const auto found = entries_.find(file);
    return found == entries_.end() || found->second.patterns != manner.patterns ||
           found->second.vectors != manner.vectors || 4 * size.x > 5 * found->second.width ||
           3 * size.x < 2 * found->second.width;
}

void Gallery::make(const fs::path& file, Renderer& renderer, const Manner& manner, Pixels size) {
    Entry& entry =
        entries_[file] = {{stem_of(file)}, time_written(file), size.x, manner.patterns, manner.vectors};
    try {
        const Simulation simulation(read_level(file));
        entry.card = {simulation.level().name, medals_offered(simulation.level()),
                      renderer.thumbnail(simulation, manner, size)};
    } catch (const Error&) {
        entry.card.picture = nullptr;  // The player sees the error on opening the level.
    }
}

void Gallery::refresh() {
    std::erase_if(entries_,
                  [](const auto& entry) { return entry.second.written != time_written(entry.first); });
}

}  // namespace slosh
