#include "slosh/level/replay/replay_writer.h"

#include "level/json/trivia.h"
#include "level/replay/actions.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/json/lossless_json.h"
#include "slosh/level/pack/packed_files.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace slosh::level {
namespace fs = std::filesystem;
namespace {

std::string format_list(const std::vector<std::string>& items, std::size_t indent) {
    constexpr std::size_t width = 100;
    std::string text;
    std::size_t column = width;
    for (const std::string& item : items) {
        if (!text.empty()) text += ',';
        const bool fits = column + item.size() <= width;
        text += fmt::format("{}{:{}}{}", fits ? "" : "\n", "", fits ? 1 : indent + 2, item);
        column = (fits ? column : indent + 2) + item.size() + 2;
    }
    return fmt::format("[{}\n{}]", text, std::string(indent, ' '));
}

std::string text_of(const InputTrack& track, View view) {
    std::vector<std::string> keys;
    for (const InputTrack::Key& key : track.keys) {
        const Tilt tilt = key.tilt + 0.0;
        keys.push_back(view == View::top ? fmt::format("[{}, {}, {}]", time_in_file(key.tick), tilt.x, tilt.y)
                                         : fmt::format("[{}, {}]", time_in_file(key.tick), tilt.x));
    }
    return format_list(keys, 2);
}

std::string text_of(const Checkpoints& checkpoints) {
    std::vector<std::string> entries;
    for (const Checkpoints::Entry& entry : checkpoints.entries)
        entries.push_back(fmt::format(R"([{}, "{:016x}"])", time_in_file(entry.tick), entry.hash));
    return fmt::format(R"({{
    "physics": {}, "level_digest": "{:016x}", "tilt_digest": "{:016x}",
    "hashes": {}
  }})",
                       checkpoints.physics_version, checkpoints.level_digest, checkpoints.tilt_digest,
                       format_list(entries, 4));
}

std::string actions_text(const InputTrack& track) {
    return fmt::format("[\n    {}\n  ]", fmt::join(actions_for(track.commands), ",\n    "));
}

// Sets a key of a file to a value that keeps the layout of its own text.
void set_from_text(Node& root, std::string_view key, std::string_view value) {
    std::string text = fmt::format("{{\n  \"{}\": {}\n}}", key, value);
    for (std::size_t end = text.rfind('\n'); end != std::string::npos; end = text.rfind('\n', end - 1))
        text.replace(end, 1, root.trivia->line_end);
    Node& member = root.set(key, {});
    Node renewed = std::move(parse_lossless(text, "").children.front());
    if (!member.trivia) member.trivia = renewed.trivia;
    member.assign(std::move(renewed));
}

std::string quoted_path(const fs::path& file, const fs::path& level_file) {
    return nlohmann::json(relative_path(file, level_file))
        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

Replay replay_of(const RecordedRun& run, const fs::path& level_file, Level level) {
    InputTrack track = run.track;
    const int end = std::max(track.last_tick(),
                             run.checkpoints.entries.empty() ? 0 : run.checkpoints.entries.back().tick);
    track.keys.push_back({end, track.tilt_at(end)});
    return {"", level_file, std::move(level), std::move(track), std::nullopt, std::nullopt};
}

void expect_level_can_be_named(const fs::path& level_file, const fs::path& file) {
    if (!file_exists(level_file) || is_open_stream(level_file)) {
        throw Error(ErrorCode::unwritable,
                    "{}: a replay names its level's file, so save the level as a file first",
                    level_file.string());
    }
    if (const std::string path = relative_path(file, level_file); !is_utf8(path)) {
        throw Error(ErrorCode::not_unicode,
                    "{}: a replay cannot hold the path {}, which is not UTF-8; rename it", file.string(),
                    in_quotes(path));
    }
}

std::string replay_text(const RecordedRun& run, const fs::path& level_file, const fs::path& file) {
    const std::string actions_line =
        run.track.commands.empty() ? "" : fmt::format("\n  \"actions\": {},", actions_text(run.track));
    return fmt::format(R"({{
  "format": 1,
  "level": {},
  "expect": {{"outcome": "{}", "within": {}}},
  "tilt": {},{}
  "checkpoints": {}
}}
)",
                       quoted_path(file, level_file), name_of(run.outcome), time_in_file(run.within_ticks),
                       text_of(run.track, run.view), actions_line, text_of(run.checkpoints));
}

std::string with_run(std::string_view bytes, const RecordedRun& run, const fs::path& level_file,
                     const fs::path& file) {
    Node root = parse_lossless(with_level(bytes, level_file, file), "");
    set_from_text(root, "tilt", text_of(run.track, run.view));
    if (run.track.commands.empty()) {
        root.erase("actions");
    } else {
        set_from_text(root, "actions", actions_text(run.track));
    }
    if (root.find("expect") == nullptr)
        root.set("expect", Node::object({{"outcome", Node::of(name_of(run.outcome))}}));
    Node& expect = *root.find("expect");
    if (ticks_in(expect["within"].as_number().value_or(0)) < run.checkpoints.entries.back().tick &&
        expect.find("outcome") != nullptr)
        expect.set("within", Node::of(time_in_file(run.within_ticks)));
    set_from_text(root, "checkpoints", text_of(run.checkpoints));
    return write_json(root);
}

std::string with_checkpoints(std::string_view bytes, const Checkpoints& checkpoints) {
    Node root = parse_lossless(bytes, "");
    set_from_text(root, "checkpoints", text_of(checkpoints));
    return write_json(root);
}

std::string with_level(std::string_view bytes, const fs::path& level_file, const fs::path& file) {
    expect_level_can_be_named(level_file, file);
    Node root = parse_lossless(bytes, "");
    root.set("level", Node::of(relative_path(file, level_file)));
    return write_json(root);
}

}  // namespace slosh::level
