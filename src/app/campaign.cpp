#include "slosh/app/campaign.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/replay/replay.h"

#include <SDL.h>

#include <algorithm>
#include <map>
#include <memory>
#include <sstream>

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

std::vector<LevelEntry> read_campaign(const fs::path& data) {
    return campaign_in(data / "levels");
}

std::vector<LevelEntry> campaign_in(const fs::path& folder) {
    const fs::path list = folder / "order.txt";
    std::string text = level::decode_to_utf8(read_file(list, 1U << 20U), list.string());
    if (constexpr std::string_view byte_order_mark = "\uFEFF"; text.starts_with(byte_order_mark))
        text.erase(0, byte_order_mark.size());
    std::replace(text.begin(), text.end(), '\r', '\n');
    std::istringstream lines(text);
    std::vector<LevelEntry> entries;
    std::map<std::string, int> counts;
    for (std::string line; std::getline(lines, line);) {
        const fs::path name = trimmed(line);
        if (name.empty() || name.string().starts_with('#')) continue;
        const std::string chapter = as_heading(name.parent_path().string());
        entries.push_back({folder / name, level::stem_of(name), chapter, ++counts[chapter]});
    }
    if (entries.empty()) throw Error(ErrorCode::empty, "{}: it lists no level", list.string());
    return entries;
}

std::vector<LevelEntry> user_levels_in(const fs::path& folder) {
    std::vector<LevelEntry> entries;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        const fs::path& file = entry->path();
        if (std::error_code ignored; !level::is_level(file) || file.filename().string().starts_with('.') ||
                                     !entry->is_regular_file(ignored))
            continue;
        entries.push_back(
            {file, ("own" / file.lexically_relative(folder).replace_extension()).generic_string()});
    }
    std::sort(entries.begin(), entries.end(),
              [](const LevelEntry& a, const LevelEntry& b) { return a.key < b.key; });
    return entries;
}

LevelEntry find_level_entry(const std::vector<LevelEntry>& entries, const fs::path& file) {
    const auto found = std::find_if(entries.begin(), entries.end(), [&](const LevelEntry& entry) {
        std::error_code ignored;
        return fs::equivalent(entry.file, file, ignored);
    });
    return found == entries.end() ? LevelEntry{file} : *found;
}

std::string LevelEntry::heading() const {
    return number == 0 ? chapter : fmt::format("{}  {}", chapter, number);
}

}  // namespace slosh::app
