#include "slosh/app/session/replay_store.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"

#include <SDL.h>

#include <algorithm>
#include <charconv>
#include <memory>

namespace slosh::app {
namespace fs = std::filesystem;
namespace {

// Returns the number at the start of a replay's file name, or 0 if the name does not have our format.
std::uint32_t sequence_number(const fs::path& file) {
    const std::string name = file.filename().string();
    std::uint32_t number = 0;
    const char* const end = std::from_chars(name.data(), name.data() + name.size(), number).ptr;
    return level::is_replay(file) && end - name.data() == 6 && *end == '-' ? number : 0;
}

std::vector<fs::path> recordings_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (sequence_number(entry->path()) > 0) files.push_back(entry->path());
    }
    std::sort(files.begin(), files.end());
    return files;
}

fs::path write_next(const fs::path& folder, const level::RecordedRun& run, const fs::path& level_file,
                    Sync sync) {
    const std::vector<fs::path> files = recordings_in(folder);
    fs::path file = folder / fmt::format("{:06}-{}{}", files.empty() ? 1 : sequence_number(files.back()) + 1,
                                         level::stem_of(level_file), level::replay_suffix);
    write_file(file, level::replay_text(run, level_file, file), sync);
    return file;
}

}  // namespace

fs::path home_folder() {
#ifdef _WIN32
    const wchar_t* const from_environment =
        _wgetenv(L"SLOSH_HOME");  // The narrow version may truncate a name with accents.
#else
    const char* const from_environment = SDL_getenv("SLOSH_HOME");
#endif
    if (from_environment != nullptr && *from_environment != 0) return from_environment;
    const std::unique_ptr<char, void (*)(void*)> pref_path(SDL_GetPrefPath("", "slosh"), SDL_free);
    if (pref_path) return pref_path.get();
    // SDL returns no path if it cannot create the folder. Each write to this fallback tells the player why.
    const char* const user_home = SDL_getenv("HOME");
    return fs::path(user_home == nullptr ? "/" : user_home) / ".local" / "share" / "slosh";
}

void ReplayStore::write_attempt(const level::RecordedRun& run, const fs::path& level_file) {
    // This runs once a second during play, so it must not wait for the disk.
    if (!current_file_.empty())
        return write_file(current_file_, level::replay_text(run, level_file, current_file_), Sync::no);
    current_file_ = write_next(home_ / "attempts", run, level_file, Sync::no);
    for (std::vector<fs::path> files = attempts(); files.size() > max_attempts;) {
        auto dropped = std::find_if_not(files.begin(), files.end() - 1, level::replay_has_input);
        if (dropped == files.end() - 1) dropped = files.begin();
        std::error_code ignored;
        fs::remove(*dropped, ignored);
        files.erase(dropped);
    }
}

fs::path ReplayStore::latest() const {
    const std::vector<fs::path> files = attempts();
    if (files.empty())
        throw Error(ErrorCode::unreadable, "{}: there is no attempt here yet; play a level first",
                    home_.string());
    const auto played = std::find_if(files.rbegin(), files.rend(), level::replay_has_input);
    return played == files.rend() ? files.back() : *played;
}

fs::path ReplayStore::save_permanently(const level::RecordedRun& run, const fs::path& level_file) const {
    return write_next(home_ / "saved", run, level_file, Sync::yes);
}

std::vector<fs::path> ReplayStore::attempts() const {
    return recordings_in(home_ / "attempts");
}

}  // namespace slosh::app
