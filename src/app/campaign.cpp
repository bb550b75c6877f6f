#include "slosh/app/campaign.h"

#include "slosh/base/error.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/pack/pack.h"
#include "slosh/level/replay/replay.h"

#include <SDL.h>

#include <algorithm>
#include <map>
#include <memory>

#ifndef SLOSH_SOURCE_FOLDER
#define SLOSH_SOURCE_FOLDER "."
#endif

namespace slosh::app {
namespace fs = std::filesystem;
namespace {

std::string as_heading(std::string folder) {
    for (char& c : folder) c = c == '-' ? ' ' : static_cast<char>(SDL_toupper(c));
    return folder;
}

}  // namespace

fs::path data_folder() {
    const std::unique_ptr<char, void (*)(void*)> base(SDL_GetBasePath(), SDL_free);
    const fs::path program = base ? base.get() : ".";
    // The program may be unpacked from an archive, installed, or built inside or outside the source folder.
    for (const fs::path& folder :
         {program, program / ".." / "share" / "slosh", program / "..", fs::path(SLOSH_SOURCE_FOLDER)}) {
        if (std::error_code ignored; fs::exists(folder / "shaders" / "common.glsl", ignored))
            return folder.lexically_normal();
    }
    throw Error(ErrorCode::unreadable,
                "{}: the folders assets, levels and shaders must lie here or in ../share/slosh",
                program.string());
}

int read_stars_to_open(const fs::path& file) {
    try {
        const double stars =
            level::parse_json(level::read_json_bytes(file), "")["bonus"].as_number().value_or(0);
        return static_cast<int>(std::clamp(stars, 0.0, 10'000.0));
    } catch (const Error&) {
        return 0;  // The player sees the error on opening the level.
    }
}

std::vector<LevelEntry> read_campaign(const fs::path& data) {
    return campaign_in(data / "levels");
}

std::vector<LevelEntry> campaign_in(const fs::path& folder) {
    const fs::path list = folder / level::order_file_name;
    std::vector<LevelEntry> entries;
    std::map<std::string, int> counts;
    for (const fs::path name : level::read_order_file(list)) {
        const std::string chapter = as_heading(name.parent_path().string());
        entries.push_back({folder / name, level::stem_of(name), chapter, ++counts[chapter], "",
                           read_stars_to_open(folder / name)});
    }
    if (entries.empty()) throw Error(ErrorCode::empty, "{}: it lists no level", list.string());
    return entries;
}

LevelEntry find_level_entry(const std::vector<LevelEntry>& entries, const fs::path& file) {
    const auto found = std::find_if(entries.begin(), entries.end(), [&](const LevelEntry& entry) {
        return level::is_same_file(entry.file, file);
    });
    return found == entries.end() ? LevelEntry{file} : *found;
}

std::string LevelEntry::read_name() const {
    try {
        return level::parse_json(level::read_json_bytes(file), "")["name"].as_text();
    } catch (const Error&) {
        return level::stem_of(file);
    }
}

std::string LevelEntry::heading(const Catalogue* pack) const {
    if (date) return tr_format("DAILY  {}", daily::to_text(*date));
    const std::string title = tr_level(chapter, pack);
    return number == 0         ? title
           : stars_to_open > 0 ? tr_format("{}  BONUS", title)
                               : fmt::format("{}  {}", title, number);
}

}  // namespace slosh::app
