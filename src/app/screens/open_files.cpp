// The path to the level that a replay contains is never followed.

#include "app/screens/open_files.h"

#include "app/screens/opened_file.h"
#include "app/screens/screens.h"
#include "slosh/app/daily_level.h"
#include "slosh/base/text.h"
#include "slosh/daily/daily.h"
#include "slosh/saves/ink_scenes.h"

#include <algorithm>

namespace slosh::app {
namespace {

template <class Read>
auto read_for_player(const OpenedFile& file, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        throw file.reworded(error);
    }
}

// A level that plays exactly as a daily, a shipped or a packed one does counts as that level, with its wins,
// medals and hint. A browser keeps any other, as the player may have no file to open again.
std::pair<LevelEntry, level::Level> open_level(AppContext& context, const OpenedFile& file) {
    level::Level level = read_for_player(file, [&] {
        level::Level read = level::parse_level(file.bytes, file.path.string());
        level::check_shared_level(read, file.name());
        return read;
    });
    if (const std::optional<daily::Date> date = daily::date_of(level)) {
        LevelEntry entry = install_daily(context.home, *date);
        level = level::read_level(entry.file);
        return {std::move(entry), std::move(level)};
    }
    for (const LevelEntry& entry : context.all_levels()) {
        if (entry.number == 0 || entry.read_name() != level.name || !plays_as(entry, level)) continue;
        level.medal_targets = level::read_level(entry.file).medal_targets;
        return {entry, std::move(level)};
    }
    if (context.web_platform == nullptr)
        return {find_level_entry(context.library.levels(), file.path), std::move(level)};
    LevelEntry kept = context.library.add_level(level, file.bytes);
    context.commit_library();
    return {std::move(kept), std::move(level)};
}

std::pair<LevelEntry, level::Level> known_level_of(AppContext& context, const OpenedFile& replay) {
    if (replay.purpose == FilePurpose::link)
        throw Error(ErrorCode::unreadable, "{}", tr("This link holds a run, but not its level."));
    const std::string name = read_for_player(replay, [&] {
                                 return level::level_named_in(replay.bytes, replay.name());
                             }).value_or("");
    if (const std::optional<daily::Date> date = daily::parse_date(level::stem_of(name))) {
        const LevelEntry entry = install_daily(context.home, *date);
        return {entry, level::read_level(entry.file)};
    }
    // Several packs may have a file of that name.
    std::optional<std::pair<LevelEntry, level::Level>> found;
    for (const LevelEntry& entry : context.all_levels()) {
        if (entry.file.filename() != name) continue;
        level::Level level = level::read_level(entry.file);
        if (!found || replay.bytes.find(fmt::format("{:016x}", level::digest_of(level))) != std::string::npos)
            found.emplace(entry, std::move(level));
    }
    if (found) return std::move(*found);
    throw Error(ErrorCode::unreadable, "{}",
                tr_format("This replay is for {}. Open the two files together.", in_quotes(name)));
}

void add_pack(AppContext& context, const OpenedFile& file,
              Library::IfUnsure if_unsure = Library::IfUnsure::stop) {
    const std::optional<Library::Added> added =
        read_for_player(file, [&] { return context.library.add_pack(file.path, if_unsure); });
    if (!added) {
        const auto answer = [&](Library::IfUnsure choice) {
            return [&context, file, choice] { add_pack(context, file, choice); };
        };
        return context.open(question_screen(
            context, {tr("Same pack?"),
                      tr_format("You have a pack with the same name as {}. Is this a new version of it?",
                                in_quotes(file.name())),
                      {{tr("Keep both"), answer(Library::IfUnsure::keep_both)},
                       {tr("Replace it"), answer(Library::IfUnsure::replace)}}}));
    }
    context.commit_library();
    const std::vector<LevelEntry>& levels = added->chapter.levels;
    if (levels.empty()) throw Error(ErrorCode::unreadable, "{}", added->chapter.problem);
    const auto unwon = std::find_if(levels.begin(), levels.end(), [&](const LevelEntry& entry) {
        return !context.saves.progress().levels.contains(entry.key);
    });
    context.switch_to(map_screen(context, (unwon == levels.end() ? levels.front() : *unwon).key));
    const std::string title = context.level_words(levels.front().file, added->chapter.title);
    context.screen_change.note = added->is_update ? tr_format("{} is updated. Your wins are kept.", title)
                                                  : tr_format("{} is on your map.", title);
}

void import_progress(AppContext& context, const OpenedFile& file) {
    context.saves.import_progress(file.bytes);
    context.notices.notify({tr_format("Imported. Levels won: {}.", context.saves.progress().levels.size())});
}

void import_ink_scene(AppContext& context, const OpenedFile& file) {
    const std::filesystem::path copy = saves::save_ink_scene(
        read_for_player(file, [&] { return saves::read_ink_scene(file.path); }), context.ink_scenes_folder());
    context.commit_new_file(copy);
    context.notices.notify({tr_format("Added to the Ink Lab as {}.", saves::read_ink_scene(copy).name)});
}

}  // namespace

void open_files(AppContext& context, const std::vector<std::filesystem::path>& files, FilePurpose purpose) {
    std::optional<OpenedFile> level_file;
    std::optional<OpenedFile> replay_file;
    for (const std::filesystem::path& path : files) {
        OpenedFile file(path, purpose);
        file.expect_suitable(context.web_platform != nullptr);
        if (file.kind == OpenedFile::Kind::pack) {
            add_pack(context, file);
        } else if (file.kind == OpenedFile::Kind::progress) {
            import_progress(context, file);
        } else if (file.kind == OpenedFile::Kind::ink_scene) {
            import_ink_scene(context, file);
        } else if (std::exchange(file.kind == OpenedFile::Kind::level ? level_file : replay_file, file)) {
            throw Error(ErrorCode::contradiction, "{}",
                        tr("Choose one level or one replay, or a replay with its level."));
        }
    }
    if (!level_file && !replay_file) return;
    std::pair<LevelEntry, level::Level> opened =
        level_file ? open_level(context, *level_file) : known_level_of(context, *replay_file);
    if (!replay_file) return context.switch_to(play_screen(context, opened.first, std::move(opened.second)));
    level::Replay replay = read_for_player(*replay_file, [&] {
        return level::parse_replay(replay_file->bytes, replay_file->name(), std::move(opened.second));
    });
    replay.level_file = opened.first.file;
    context.switch_to(read_for_player(*replay_file, [&] {
        return shared_run_screen(context, std::move(replay), std::move(opened.first));
    }));
}

}  // namespace slosh::app
