#include "level/replay/actions.h"
#include "level/replay/expectation_reader.h"
#include "slosh/base/text.h"
#include "slosh/level/json/json_file.h"
#include "slosh/level/limits.h"
#include "slosh/level/replay/replay.h"

#include <algorithm>
#include <charconv>

namespace slosh::level {
namespace fs = std::filesystem;
namespace {

constexpr int replay_format = 1;

JsonDocument open_replay(std::string_view bytes, const std::string& file_name,
                         std::vector<Problem>* problems = nullptr) {
    JsonDocument document = parse_json_document(bytes, file_name);
    document.problems = problems;
    const JsonCursor root(document);
    if (root.find("size")) root.fail(ErrorCode::wrong_type, "this is a level, not a replay");
    reject_newer_format(root, replay_format);
    root.expect_keys({"format", "level", "tilt", "actions", "expect", "checkpoints"});
    expect_format(root, replay_format);
    return document;
}

JsonDocument open_replay(const fs::path& file) {
    return open_replay(read_json_bytes(file), file.string());
}

int read_next_time(const JsonCursor& value, const JsonCursor& entry, double& latest) {
    const double time = value.number(0, limits::seconds);
    if (time < latest)
        entry.fail(ErrorCode::out_of_order, "time runs backwards, from {:g} s to {:g} s", latest, time);
    latest = time;
    return ticks_in(time);
}

InputTrack read_tilt_keys(const JsonCursor& root, View view) {
    const bool top = view == View::top;
    InputTrack track;
    double latest = 0;
    root.for_each_item("tilt", limits::tilt_keys, [&](const JsonCursor& key) {
        const std::vector<JsonCursor> items =
            top ? key.tuple(3, "[time, ax, ay] for a level seen from above")
                : key.tuple(2, "[time, angle] for a level seen from the side");
        const auto angle = [](const JsonCursor& value) {
            return value.number(-limits::tilt_degrees, limits::tilt_degrees);
        };
        track.keys.push_back(
            {read_next_time(items[0], key, latest), {angle(items[1]), top ? angle(items[2]) : 0}});
    });
    return track;
}

InputTrack read_track(const JsonCursor& root, const Level& level) {
    return {read_tilt_keys(root, level.view).keys, read_actions(root, level)};
}

std::uint64_t read_hash(const JsonCursor& value) {
    const std::string text = value.text();
    const char* const end = text.data() + text.size();
    std::uint64_t hash = 0;
    if (text.size() != 16 || std::from_chars(text.data(), end, hash, 16).ptr != end) {
        value.fail(ErrorCode::wrong_type,
                   "expected 16 hexadecimal digits, found {}; delete \"checkpoints\" to start anew",
                   in_quotes(text));
    }
    return hash;
}

std::optional<Checkpoints> read_checkpoints(const JsonCursor& root) {
    const std::optional<JsonCursor> object = root.find("checkpoints");
    if (!object) return std::nullopt;
    object->expect_keys({"physics", "level_digest", "tilt_digest", "hashes"});
    Checkpoints checkpoints{static_cast<std::uint32_t>(object->at("physics").number(0, 1e9)),
                            read_hash(object->at("level_digest")),
                            read_hash(object->at("tilt_digest")),
                            {}};
    double latest = 0;
    for (const JsonCursor& entry : object->at("hashes").items(limits::checkpoints)) {
        const std::vector<JsonCursor> items = entry.tuple(2, R"([time, "hash"])");
        checkpoints.entries.push_back({read_next_time(items[0], entry, latest), read_hash(items[1])});
    }
    return checkpoints.entries.empty() ? std::nullopt : std::optional(std::move(checkpoints));
}

fs::path find_level(const JsonCursor& value, const fs::path& replay_file) {
    std::string name = value.text();
    const std::optional<fs::path> pack = pack_holding(replay_file);
    // A backslash separates folders, as on Windows, unless a file really has it in its name.
    if (pack || !file_exists(replay_file.parent_path() / name))
        std::replace(name.begin(), name.end(), '\\', '/');
    fs::path file = replay_file.parent_path() / name;
    // A path with a root is not even looked at, as it may name another computer.
    if (pack && (fs::path(name).has_root_path() || !file_exists(file)))
        value.fail(ErrorCode::unreadable, "there is no level {} inside the pack", in_quotes(name));
    if (name.find('\0') != std::string::npos || !file_exists(file)) {
        value.fail(ErrorCode::unreadable,
                   "there is no file {} relative to the replay's folder; if either was moved, mend this path",
                   in_quotes(name));
    }
    return file;
}

Replay read_replay_for(const JsonCursor& root, Level level) {
    Replay replay{root.file_name(), {}, std::move(level), {}, {}, {}};
    replay.track = read_track(root, replay.level);
    root.if_present(
        "expect", [&](const JsonCursor& expect) { replay.expect = read_expectation(expect, replay.level); });
    replay.checkpoints = read_checkpoints(root);
    return replay;
}

}  // namespace

std::optional<Replay> load_solution(const std::filesystem::path& level_file, const Level& level) {
    const std::filesystem::path file = solution_file_of(level_file);
    if (level_file.empty() || !file_exists(file)) return std::nullopt;
    return parse_replay(read_json_bytes(file), file.string(), level);
}

fs::path level_file_of(const fs::path& replay_file) {
    const JsonDocument document = open_replay(replay_file);
    return find_level(JsonCursor(document).at("level"), replay_file);
}

Replay read_replay(const fs::path& file) {
    const JsonDocument document = open_replay(file);
    const JsonCursor root(document);
    const fs::path level_file = find_level(root.at("level"), file);
    Replay replay = read_replay_for(root, read_level(level_file));
    replay.level_file = level_file;
    return replay;
}

std::vector<Problem> validate_replay(const fs::path& file) {
    return collect_problems([&](std::vector<Problem>& problems) {
        const JsonDocument document = open_replay(read_json_bytes(file), file.string(), &problems);
        const JsonCursor root(document);
        const fs::path level_file = find_level(root.at("level"), file);
        read_replay_for(root, root.at("level").with_location([&] { return read_level(level_file); }));
    });
}

Replay parse_replay(std::string_view bytes, const std::string& file_name, Level level) {
    const JsonDocument document = open_replay(bytes, file_name);
    return read_replay_for(JsonCursor(document), std::move(level));
}

std::optional<std::string> level_named_in(std::string_view bytes, const std::string& file_name) {
    const JsonDocument document = parse_json_document(bytes, file_name);
    const JsonCursor root(document);
    if (!root.is_object() || root.find("size") || !root.find("level")) return std::nullopt;
    const std::string name = root.at("level").text();
    return name.substr(name.find_last_of("/\\") + 1);
}

bool replay_has_input(const fs::path& file) {
    for (const View view : {View::side, View::top}) {
        try {
            const JsonDocument document = open_replay(file);
            const JsonCursor root(document);
            return read_tilt_keys(root, view).has_input() ||
                   !root.items_at("actions", limits::actions).empty();
        } catch (const Error&) {
            continue;
        }
    }
    return true;
}

Script read_script(const fs::path& file, const Level& level) {
    const JsonDocument document = open_replay(file);
    const JsonCursor root(document);
    const std::optional<JsonCursor> checkpoints = root.find("checkpoints");
    const std::optional<JsonCursor> version = checkpoints ? checkpoints->find("physics") : std::nullopt;
    return {read_track(root, level),
            version ? std::optional(static_cast<std::uint32_t>(version->number(0, 1e9))) : std::nullopt};
}

}  // namespace slosh::level
