#include "app/library.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"

#include <algorithm>

namespace slosh::app {
namespace fs = std::filesystem;
namespace {

// What cannot be read is passed over, so that it does not hide the rest.
std::vector<fs::path> readable_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
        if (std::error_code ignored;
            !entry->path().filename().string().starts_with('.') && entry->is_regular_file(ignored))
            files.push_back(entry->path().lexically_normal());
    }
    std::sort(files.begin(), files.end());
    return files;
}

// The key depends on neither the pack's file nor its order, so wins outlast an update and a removal.
Library::Chapter chapter_for(const fs::path& file, const level::Pack& pack) {
    Library::Chapter chapter{file, pack.title};
    for (const fs::path& level : pack.levels) {
        const fs::path name = fs::path(pack.name_of(level)).replace_extension();
        chapter.levels.push_back({level, fmt::format("packs/{}/{}", slug_of(pack.id), name.generic_string()),
                                  pack.title, static_cast<int>(chapter.levels.size()) + 1, pack.author});
    }
    return chapter;
}

// Two strangers may both have packed a folder called "levels", so without an author the id is not enough.
bool is_version_of(const Library::Chapter& old, const Library::Chapter& fresh) {
    const auto is_same_level = [](const LevelEntry& a, const LevelEntry& b) {
        return a.key == b.key &&
               ((!a.author.empty() && a.author == b.author) || a.read_name() == b.read_name());
    };
    return std::find_first_of(old.levels.begin(), old.levels.end(), fresh.levels.begin(), fresh.levels.end(),
                              is_same_level) != old.levels.end();
}

}  // namespace

bool plays_as(const LevelEntry& entry, const level::Level& level) {
    try {
        return level::digest_of(level::read_level(entry.file)) == level::digest_of(level);
    } catch (const Error&) {
        return false;
    }
}

const Library::Chapter& Library::chapter_of_pack(const fs::path& file) {
    std::error_code ignored;
    const fs::file_time_type write_time = fs::last_write_time(file, ignored);
    if (const auto known = packs_.find(file); known != packs_.end() && known->second.write_time == write_time)
        return known->second.chapter;
    Chapter chapter{file, file.filename().string()};
    try {
        chapter = chapter_for(file, level::open_pack(file));
    } catch (const Error& error) {
        chapter.problem = error.what();
    }
    return (packs_[file] = {write_time, std::move(chapter)}).chapter;
}

// A folder is its designer's workplace, so it shows every level, whatever its manifest says.
Library::Chapter Library::chapter_of_folder(const fs::path& folder) const {
    Chapter chapter{folder, title_from_name(folder.filename().string())};
    std::vector<fs::path> files = level::levels_among(readable_files_in(folder));
    if (files.empty()) return chapter;
    std::string author;
    try {
        const level::Pack pack = level::open_pack(folder);
        std::stable_sort(files.begin(), files.end(), [&](const fs::path& a, const fs::path& b) {
            return std::find(pack.levels.begin(), pack.levels.end(), a) <
                   std::find(pack.levels.begin(), pack.levels.end(), b);
        });
        chapter.title = pack.title;
        author = pack.author;
    } catch (const Error& error) {
        chapter.problem = error.what();
    }
    for (const fs::path& file : files)
        chapter.levels.push_back({file, loose_entry(file).key, chapter.title,
                                  static_cast<int>(chapter.levels.size()) + 1, author});
    return chapter;
}

LevelEntry Library::loose_entry(const fs::path& file) const {
    const fs::path name = file.lexically_normal().lexically_relative(folder_.lexically_normal());
    return {file, ("own" / name).replace_extension().generic_string()};
}

std::vector<Library::Chapter> Library::chapters() {
    std::vector<Chapter> all;
    std::vector<fs::path> loose;
    std::error_code failure;
    for (fs::directory_iterator entry(folder_, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        if (entry->path().filename().string().starts_with('.')) continue;
        if (std::error_code ignored; entry->is_directory(ignored)) {
            all.push_back(chapter_of_folder(entry->path()));
            for (const fs::path& file : readable_files_in(entry->path())) {
                if (level::is_pack(file)) all.push_back(chapter_of_pack(file));
            }
        } else if (level::is_pack(entry->path())) {
            all.push_back(chapter_of_pack(entry->path()));
        } else if (entry->is_regular_file(ignored)) {
            loose.push_back(entry->path());
        }
    }
    std::erase_if(all,
                  [](const Chapter& chapter) { return chapter.levels.empty() && chapter.problem.empty(); });
    std::sort(all.begin(), all.end(), [](const Chapter& a, const Chapter& b) {
        return std::pair(lower_case(a.title), a.source.string()) <
               std::pair(lower_case(b.title), b.source.string());
    });
    all.push_back({folder_, ""});
    for (const fs::path& file : level::levels_among(loose)) all.back().levels.push_back(loose_entry(file));
    return all;
}

std::vector<LevelEntry> Library::levels() {
    std::vector<LevelEntry> all;
    for (const Chapter& chapter : chapters())
        all.insert(all.end(), chapter.levels.begin(), chapter.levels.end());
    return all;
}

fs::path Library::numbered_file(const std::string& name, int number, std::string_view extension) const {
    return folder_ /
           fmt::format("{}{}{}", slug_of(name), number > 1 ? fmt::format("-{}", number) : "", extension);
}

Library::Added Library::add_pack(const fs::path& file) {
    const level::Pack pack = level::open_pack(file);
    level::read_whole_pack(pack);
    const Chapter fresh = chapter_for(file, pack);
    const std::string bytes = read_file(file, level::limits::pack_bytes);

    fs::path target;
    for (const Chapter& old : chapters()) {
        if (!is_version_of(old, fresh)) continue;
        if (read_file(old.source, level::limits::pack_bytes) == bytes) return {old, false};
        target = old.source;
    }
    const bool is_update = !target.empty();
    std::error_code ignored;
    for (int number = 1; !is_update && (target.empty() || fs::exists(target, ignored)); ++number)
        target = numbered_file(pack.id, number, level::pack_extension);
    write_file(target, bytes);
    packs_.erase(target);
    return {chapter_of_pack(target), is_update};
}

LevelEntry Library::add_level(const level::Level& level, std::string_view bytes) {
    for (int number = 1;; ++number) {
        const fs::path file = numbered_file(level.name, number, ".json");
        if (std::error_code ignored; fs::exists(file, ignored) && !plays_as({file}, level)) continue;
        write_file(file, bytes);
        return loose_entry(file);
    }
}

}  // namespace slosh::app
