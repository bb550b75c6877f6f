// Opens untrusted files. The path to the level that a replay contains is never followed.

#include "screens.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"

#include <algorithm>

namespace slosh {

namespace fs = std::filesystem;

namespace {

constexpr double most_opened_particles = 120'000;  // More would hang a phone.

std::string contents_of(const fs::path& file) {
    return read_file(file, limits::file_bytes);
}

Level opened_level(const fs::path& file) {
    Level level = parse_level(contents_of(file), file.filename().string());
    if (level.most_particles() > most_opened_particles)
        throw Error(Fault::over_limit, "{}: {:.0f} particles are too many to open here; the limit is {:.0f}",
                    file.filename().string(), level.most_particles(), most_opened_particles);
    return level;
}

}  // namespace

ScreenPointer screen_for_files(Studio& studio, const std::vector<fs::path>& files) {
    fs::path level_file;
    fs::path replay_file;
    std::string wanted;
    for (const fs::path& file : files) {
        const std::optional<std::string> named = level_named_in(contents_of(file), file.filename().string());
        fs::path& slot = named ? replay_file : level_file;
        if (!slot.empty())
            throw Error(Fault::contradiction, "Choose one level or one replay, or a replay with its level.");
        slot = file;
        wanted = named.value_or(wanted);
    }
    if (replay_file.empty()) return play_screen(studio, {level_file}, opened_level(level_file));
    if (level_file.empty()) {
        const auto shipped = std::find_if(studio.campaign.begin(), studio.campaign.end(),
                                          [&](const Stop& stop) { return stop.file.filename() == wanted; });
        if (shipped == studio.campaign.end())
            throw Error(Fault::unreadable, "This replay is for {}. Choose that file together with it.",
                        in_quotes(wanted));
        level_file = shipped->file;
    }
    Replay replay =
        parse_replay(contents_of(replay_file), replay_file.filename().string(), opened_level(level_file));
    replay.level_file = level_file;
    return viewer_screen(studio, std::move(replay), std::nullopt);
}

}  // namespace slosh
