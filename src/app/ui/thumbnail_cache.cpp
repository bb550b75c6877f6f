#include "app/ui/thumbnail_cache.h"

#include "slosh/base/error.h"
#include "slosh/level/pack/packed_files.h"
#include "slosh/level/replay/replay.h"

namespace slosh::app {

namespace fs = std::filesystem;

namespace {

fs::file_time_type time_written(const fs::path& file) {
    std::error_code ignored;
    return fs::last_write_time(level::pack_holding(file).value_or(file), ignored);
}

}  // namespace

const ThumbnailCache::Card* ThumbnailCache::find(const fs::path& file) const {
    const auto found = entries_.find(file);
    return found == entries_.end() ? nullptr : &found->second.card;
}

bool ThumbnailCache::needs_update(const fs::path& file, const render::DisplayOptions& display,
                                  gfx::Pixels size) const {
    const auto found = entries_.find(file);
    return found == entries_.end() || found->second.patterns != display.patterns ||
           found->second.vectors != display.vector_style || 4 * size.x > 5 * found->second.width ||
           3 * size.x < 2 * found->second.width;
}

void ThumbnailCache::generate(const fs::path& file, render::Renderer& renderer,
                              const render::DisplayOptions& display, gfx::Pixels size) {
    Entry& entry = entries_[file] = {
        {level::stem_of(file)}, time_written(file), size.x, display.patterns, display.vector_style};
    try {
        const sim::Simulation simulation(level::read_level(file));
        entry.card = {simulation.level().name, sim::medals_offered(simulation.level()),
                      renderer.render_thumbnail(simulation, display, size)};
    } catch (const Error&) {
        entry.card.image = nullptr;  // The player sees the error on opening the level.
    }
}

void ThumbnailCache::drop_changed() {
    std::erase_if(entries_,
                  [](const auto& entry) { return entry.second.write_time != time_written(entry.first); });
}

}  // namespace slosh::app
