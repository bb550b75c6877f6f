#include "app/screens/opened_file.h"

#include "slosh/base/text.h"
#include "slosh/base/translation.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/problem.h"

#include <algorithm>

namespace slosh::app {
namespace {

using FileKind = OpenedFile::Kind;

// `has_key` may search the text instead of the JSON, so only keys that one kind alone has decide.
template <class HasKey>
FileKind kind_by_keys(const HasKey& has_key) {
    constexpr std::array level_keys{"format", "name", "size", "walls", "pools", "goals"};
    if (!has_key("size")) {
        if (has_key("level")) return FileKind::replay;
        if (has_key("levels") && has_key("format")) return FileKind::progress;
        if (has_key("marks")) return FileKind::ink_scene;
    }
    return std::count_if(level_keys.begin(), level_keys.end(), has_key) >= 2 ? FileKind::level
                                                                             : FileKind::other;
}

FileKind kind_of(const std::filesystem::path& file, const std::string& bytes) {
    if (level::is_pack(file) || bytes.starts_with("PK\3\4")) return FileKind::pack;
    constexpr std::array drawing_extensions{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp"};
    try {
        const level::Node root = level::parse_json(bytes, "");
        return kind_by_keys(
            [&](std::string_view key) { return root.is_object() && root.find(key) != nullptr; });
    } catch (const Error&) {
        if (bytes.find("<svg") != std::string::npos ||
            std::count(drawing_extensions.begin(), drawing_extensions.end(),
                       lower_case(file.extension().string())) > 0)
            return FileKind::drawing;
        // The reader of a damaged file can name the line of the mistake.
        const std::string text = decode_text(bytes).value_or(bytes);
        return kind_by_keys(
            [&](std::string_view key) { return text.find(fmt::format("\"{}\"", key)) != std::string::npos; });
    }
}

std::string where_it_belongs(FileKind kind, bool on_web) {
    switch (kind) {
        case FileKind::level: return tr("It is a level: open it from the title screen.");
        case FileKind::replay: return tr("It is a replay: open it from the title screen.");
        case FileKind::pack: return tr("It is a pack: open it from the title screen.");
        case FileKind::progress: return tr("It holds your progress: import it in Settings.");
        case FileKind::ink_scene: return tr("It is a drawing from the Ink Lab: add it there, under Scenes.");
        case FileKind::drawing:
            return on_web
                       ? tr("It is a drawing. The editor in Slosh for computers can make a level from an SVG "
                            "drawing.")
                       : tr("It is a drawing. The editor can make a level from an SVG drawing.");
        default: return tr("Slosh opens only its own packs, levels, replays, progress and scenes.");
    }
}

}  // namespace

OpenedFile::OpenedFile(std::filesystem::path file, FilePurpose why)
    : path(std::move(file)),
      purpose(why),
      bytes(level::is_pack(path) ? "" : level::read_json_bytes(path)),
      kind(kind_of(path, bytes)) {}

std::string OpenedFile::subject() const {
    if (purpose != FilePurpose::link) return in_quotes(name());
    return kind == Kind::replay ? tr("The run in this link") : tr("The level in this link");
}

void OpenedFile::expect_suitable(bool on_web) const {
    if (kind == Kind::pack && !level::is_pack(path) && purpose != FilePurpose::link)
        throw Error(ErrorCode::wrong_type, "{}",
                    tr_format("{} is a zip file. If it is a pack, its name must end in {}.", subject(),
                              level::pack_extension));
    const bool is_playable =
        kind == Kind::level || kind == Kind::replay || (kind == Kind::pack && purpose != FilePurpose::link);
    const bool suits = purpose == FilePurpose::dropped     ? kind != Kind::drawing && kind != Kind::other
                       : purpose == FilePurpose::progress  ? kind == Kind::progress
                       : purpose == FilePurpose::ink_scene ? kind == Kind::ink_scene
                                                           : is_playable;
    if (suits) return;
    if (purpose == FilePurpose::link)
        throw Error(ErrorCode::wrong_type, "{}", tr("This link does not hold a level."));
    throw Error(ErrorCode::wrong_type, "{} {}",
                purpose == FilePurpose::progress    ? tr_format("{} is not a file of progress.", subject())
                : purpose == FilePurpose::ink_scene ? tr_format("{} is not a scene.", subject())
                                                    : tr_format("{} is not a level.", subject()),
                where_it_belongs(kind, on_web));
}

Error OpenedFile::reworded(const Error& error) const {
    if (error.code() == ErrorCode::newer_format)
        return {error.code(), "{}", tr_format("{} needs a newer version of Slosh.", subject())};
    if (kind == Kind::pack) {
        // What follows the pack's path is a cause, or the name of the file inside that has one.
        std::string_view rest = without_choices(error.what());
        if (rest.starts_with(path.string())) rest = trimmed(rest.substr(path.string().size() + 1));
        return {error.code(), "{}{}", tr_format("{} was not added. The cause: {}", subject(), rest),
                rest.ends_with('?') ? "" : "."};
    }
    const level::Problem problem = level::Problem::of(error);
    std::string_view cause = without_choices(problem.cause);
    for (const std::string& prefix : {name() + ": ", path.string() + ": "}) {
        if (cause.starts_with(prefix)) cause.remove_prefix(prefix.size());
    }
    // A player cannot see the lines of a link.
    const bool has_line = problem.line > 0 && purpose != FilePurpose::link;
    const std::string place = has_line ? tr_format("Line {}", problem.line) : tr("The cause");
    // Translators: a file, "Line 3" or "The cause", and a reason in English.
    const std::string message =
        tr_format("{} cannot be opened. {}: {}", subject(),
                  problem.path.empty() ? place : tr_format("{}, in {}", place, problem.path), cause);
    return {error.code(), "{}{}", message, cause.ends_with('?') ? "" : "."};
}

}  // namespace slosh::app
