// Opens untrusted files. The path to the level that a replay contains is never followed.

#include "app/screens/screens.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"

#include <algorithm>

namespace slosh::app {

namespace fs = std::filesystem;

namespace {

constexpr double max_opened_particles = 120'000;  // More would hang a phone.

std::string contents_of(const fs::path& file) {
    return level::read_json_bytes(file);
}

level::Level load_untrusted_level(const fs::path& file) {
    level::Level level = level::parse_level(contents_of(file), file.filename().string());
    if (level.max_particles() > max_opened_particles)
        throw Error(ErrorCode::over_limit,
                    "{}: {:.0f} particles are too many to open here; the limit is {:.0f}",
                    file.filename().string(), level.max_particles(), max_opened_particles);
    return level;
}

}  // namespace

ScreenPointer screen_for_files(AppContext& context, const std::vector<fs::path>& files) {
    fs::path level_file;
    fs::path replay_file;
    std::string level_name;
    for (const fs::path& file : files) {
        const std::optional<std::string> named =
            level::level_named_in(contents_of(file), file.filename().string());
        fs::path& slot = named ? replay_file : level_file;
        if (!slot.empty())
            throw Error(ErrorCode::contradiction,
                        "Choose one level or one replay, or a replay with its level.");
        slot = file;
        level_name = named.value_or(level_name);
    }
    if (replay_file.empty()) return play_screen(context, {level_file}, load_untrusted_level(level_file));
    if (level_file.empty()) {
        const auto shipped =
            std::find_if(context.campaign.begin(), context.campaign.end(),
                         [&](const LevelEntry& entry) { return entry.file.filename() == level_name; });
        if (shipped == context.campaign.end())
            throw Error(ErrorCode::unreadable, "This replay is for {}. Choose that file together with it.",
                        in_quotes(level_name));
        level_file = shipped->file;
    }
    level::Replay replay = level::parse_replay(contents_of(replay_file), replay_file.filename().string(),
                                               load_untrusted_level(level_file));
    replay.level_file = level_file;
    return viewer_screen(context, std::move(replay), std::nullopt);
}

}  // namespace slosh::app
