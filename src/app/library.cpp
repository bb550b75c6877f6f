#include "app/library.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/pack/pack_writer.h"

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
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; entry->is_regular_file(ignored)) {
            files.push_back(entry->path().lexically_normal());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

// The key depends on neither the pack's file nor its order, so wins outlast an update and a removal.
Library::Chapter chapter_for(const fs::path& file, const level::Pack& pack) {
    Library::Chapter chapter{file, pack.title, {}, "", pack.id};
    for (const fs::path& level : pack.levels) {
        const fs::path name = fs::path(pack.name_of(level)).replace_extension();
        chapter.levels.push_back({level, fmt::format("packs/{}/{}", slug_of(pack.id), name.generic_string()),
                                  pack.title, static_cast<int>(chapter.levels.size()) + 1, pack.author,
                                  read_stars_to_open(level)});
    }
    return chapter;
}

// A pack that was kept beside another of the same id has a number after that id.
bool has_id_from(const Library::Chapter& chapter, const std::string& id) {
    return !chapter.id.empty() && slug_of(chapter.id.substr(0, chapter.id.rfind(" #"))) == slug_of(id);
}

// Two strangers may both have packed a folder called "levels", so the id alone is not enough.
bool is_surely_version_of(const Library::Chapter& old, const level::Pack& pack) {
    if (!pack.author.empty() && pack.author == old.levels.front().author) return true;
    return std::any_of(pack.levels.begin(), pack.levels.end(), [&](const fs::path& file) {
        return std::any_of(old.levels.begin(), old.levels.end(), [&](const LevelEntry& entry) {
            return entry.file.filename() == file.filename() &&
                   entry.read_name() == LevelEntry{file}.read_name() &&
                   plays_as(entry, level::read_level(file));
        });
    });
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

std::optional<Library::Added> Library::add_pack(const fs::path& file, IfUnsure if_unsure) {
    const level::Pack pack = level::open_pack(file);
    level::read_whole_pack(pack);
    std::vector<Chapter> rivals = chapters();
    std::erase_if(rivals, [&](const Chapter& chapter) { return !has_id_from(chapter, pack.id); });
    for (const Chapter& old : rivals) {
        if (level::is_same_file(old.source, file)) return Added{old, false};
        if (is_surely_version_of(old, pack)) return install(pack, old.id, old.source);
    }
    if (!rivals.empty() && if_unsure == IfUnsure::stop) return std::nullopt;
    if (!rivals.empty() && if_unsure == IfUnsure::replace)
        return install(pack, rivals[0].id, rivals[0].source);
    std::string id = pack.id;
    const auto has_that_id = [&](const Chapter& old) { return slug_of(old.id) == slug_of(id); };
    for (int number = 2; number < 1'000 && std::any_of(rivals.begin(), rivals.end(), has_that_id); ++number)
        id = fmt::format("{} #{}", pack.id, number);
    return install(pack, id, {});
}

// The copy must state its id, which might otherwise come from the name of its file.
Library::Added Library::install(level::Pack pack, const std::string& id, fs::path target) {
    const bool is_complete = std::exchange(pack.id, id) == id && pack.states_id;
    const std::string bytes =
        is_complete ? read_file(*level::pack_holding(pack.levels.front()), level::limits::pack_bytes)
                    : level::with_full_manifest(pack);
    const bool is_new = target.empty();
    if (!is_new && read_file(target, level::limits::pack_bytes) == bytes)
        return {chapter_of_pack(target), false};
    std::error_code ignored;
    for (int number = 1; is_new && (target.empty() || fs::exists(target, ignored)); ++number)
        target = numbered_file(id, number, level::pack_extension);
    write_file(target, bytes);
    packs_.erase(target);
    return {chapter_of_pack(target), !is_new};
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
