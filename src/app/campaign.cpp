#include "slosh/app/campaign.h"

#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/replay.h"
#include "slosh/level/typed.h"

#include <SDL.h>

#include <algorithm>
#include <map>
#include <memory>
#include <sstream>

#ifndef SLOSH_SOURCE_FOLDER
#define SLOSH_SOURCE_FOLDER "."
#endif

namespace slosh {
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
    throw Error(Fault::unreadable,
                "{}: the folders assets, levels and shaders must lie here or in ../share/slosh",
                program.string());
}

std::vector<Stop> read_campaign(const fs::path& data) {
    return campaign_in(data / "levels");
}

std::vector<Stop> campaign_in(const fs::path& folder) {
    const fs::path list = folder / "order.txt";
    std::string text = text_in(read_file(list, 1U << 20U), list.string());
    if (constexpr std::string_view mark = "\uFEFF"; text.starts_with(mark)) text.erase(0, mark.size());
    std::replace(text.begin(), text.end(), '\r', '\n');
    std::istringstream lines(text);
    std::vector<Stop> stops;
    std::map<std::string, int> counts;
    for (std::string line; std::getline(lines, line);) {
        const fs::path name = trimmed(line);
        if (name.empty() || name.string().starts_with('#')) continue;
        const std::string chapter = as_heading(name.parent_path().string());
        stops.push_back({folder / name, stem_of(name), chapter, ++counts[chapter]});
    }
    if (stops.empty()) throw Error(Fault::empty, "{}: it lists no level", list.string());
    return stops;
}

std::vector<Stop> own_levels_in(const fs::path& folder) {
    std::vector<Stop> stops;
    std::error_code failure;
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, failure),
         end;
         !failure && entry != end; entry.increment(failure)) {
        const fs::path& file = entry->path();
        if (std::error_code ignored;
            !is_level(file) || file.filename().string().starts_with('.') || !entry->is_regular_file(ignored))
            continue;
        stops.push_back(
            {file, ("own" / file.lexically_relative(folder).replace_extension()).generic_string()});
    }
    std::sort(stops.begin(), stops.end(), [](const Stop& a, const Stop& b) { return a.key < b.key; });
    return stops;
}

Stop stop_among(const std::vector<Stop>& stops, const fs::path& file) {
    const auto found = std::find_if(stops.begin(), stops.end(), [&](const Stop& stop) {
        std::error_code ignored;
        return fs::equivalent(stop.file, file, ignored);
    });
    return found == stops.end() ? Stop{file} : *found;
}

std::string Stop::heading() const {
    return number == 0 ? chapter : fmt::format("{}  {}", chapter, number);
}

}  // namespace slosh
