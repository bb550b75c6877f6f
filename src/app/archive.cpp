#include "slosh/app/archive.h"

#include "slosh/core/error.h"
#include "slosh/core/files.h"

#include <SDL.h>

#include <algorithm>
#include <charconv>
#include <memory>

namespace slosh {
namespace fs = std::filesystem;
namespace {

// Returns the number at the start of a replay's file name, or 0 if the name does not have our format.
std::uint32_t number_of(const fs::path& file) {
    const std::string name = file.filename().string();
    std::uint32_t number = 0;
    const char* const end = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
    return is_replay(file) && end - name.data() == 6 && *end == '-' ? number : 0;
}

std::vector<fs::path> recordings_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (number_of(entry->path()) > 0) files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

// This does not load the replay's level, because that can be slow and the level may have moved.
bool has_tilt(const fs::path& file) {
    for (const View view : {View::side, View::top}) {
        try {
            return read_script(file, view).ever_tilts();
        } catch (const Error&) {
            continue;
        }
    }
    return true;
}

fs::path write_next(const fs::path& folder, const Take& take, const fs::path& level_file, Sync sync) {
    const std::vector<fs::path> files = recordings_in(folder);
    fs::path file = folder / fmt::format("{:06}-{}{}", files.empty() ? 1 : number_of(files.back()) + 1,
                                         stem_of(level_file), replay_suffix);
    write_file(file, replay_text(take, level_file, file), sync);
    return file;
}

}  // namespace

fs::path home_folder() {
#ifdef _WIN32
    const wchar_t* const chosen =
        _wgetenv(L"SLOSH_HOME");  // The narrow version may truncate a name with accents.
#else
    const char* const chosen = SDL_getenv("SLOSH_HOME");
#endif
    if (chosen != nullptr && *chosen != 0) return chosen;
    const std::unique_ptr<char, void (*)(void*)> usual(SDL_GetPrefPath("", "slosh"), SDL_free);
    if (usual) return usual.get();
    // SDL returns no path if it cannot create the folder. Each write to this fallback tells the player why.
    const char* const home = SDL_getenv("HOME");
    return fs::path(home == nullptr ? "/" : home) / ".local" / "share" / "slosh";
}

void Archive::keep(const Take& take, const fs::path& level_file) {
    // This runs once a second during play, so it must not wait for the disk.
    if (!present_.empty()) return write_file(present_, replay_text(take, level_file, present_), Sync::no);
    present_ = write_next(home_ / "attempts", take, level_file, Sync::no);
    for (std::vector<fs::path> files = attempts(); files.size() > attempts_kept;) {
        auto dropped = std::find_if_not(files.begin(), files.end() - 1, has_tilt);
        if (dropped == files.end() - 1) dropped = files.begin();
        std::error_code ignored;
        fs::remove(*dropped, ignored);
        files.erase(dropped);
    }
}

fs::path Archive::latest() const {
    const std::vector<fs::path> files = attempts();
    if (files.empty())
        throw Error(Fault::unreadable, "{}: there is no attempt here yet; play a level first",
                    home_.string());
    const auto played = std::find_if(files.rbegin(), files.rend(), has_tilt);
    return played == files.rend() ? files.back() : *played;
}

fs::path Archive::save(const Take& take, const fs::path& level_file) const {
    return write_next(home_ / "saved", take, level_file, Sync::yes);
}

std::vector<fs::path> Archive::attempts() const {
    return recordings_in(home_ / "attempts");
}

}  // namespace slosh
