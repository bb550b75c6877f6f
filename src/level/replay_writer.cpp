#include "slosh/level/replay_writer.h"

#include "slosh/core/coupling.h"
#include "slosh/core/error.h"
#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/typed.h"
#include "spelling.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace slosh {
namespace fs = std::filesystem;
namespace {

// Hundredths of a second are precise enough to identify any tick.
double time_of(int tick) {
    return std::round(seconds_in(tick) * 100) / 100;
}

std::string list_of(const std::vector<std::string>& items, std::size_t indent) {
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

std::string text_of(const Script& script, View view) {
    std::vector<std::string> keys;
    for (const Script::Key& key : script.keys) {
        const Tilt tilt = key.tilt + 0.0;
        keys.push_back(view == View::top ? fmt::format("[{}, {}, {}]", time_of(key.tick), tilt.x, tilt.y)
                                         : fmt::format("[{}, {}]", time_of(key.tick), tilt.x));
    }
    return list_of(keys, 2);
}

std::string text_of(const Checkpoints& checkpoints) {
    std::vector<std::string> marks;
    for (const Checkpoints::Mark& mark : checkpoints.marks)
        marks.push_back(fmt::format(R"([{}, "{:016x}"])", time_of(mark.tick), mark.hash));
    return fmt::format(R"({{
    "physics": {}, "level_digest": "{:016x}", "tilt_digest": "{:016x}",
    "hashes": {}
  }})",
                       checkpoints.physics, checkpoints.level, checkpoints.tilt, list_of(marks, 4));
}

std::string quoted_path(const fs::path& file, const fs::path& level_file) {
    return nlohmann::json(path_from(file, level_file))
        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

Replay replay_of(const Take& take, const fs::path& level_file, Level level) {
    constexpr int ticks_more = 5 * ticks_per_second;
    Script script = take.script;
    const int end =
        std::max(script.last_tick(), take.checkpoints.marks.empty() ? 0 : take.checkpoints.marks.back().tick);
    script.keys.push_back({end + ticks_more, script.at(end)});
    return {"", level_file, std::move(level), std::move(script), std::nullopt, std::nullopt};
}

void expect_level_can_be_named(const fs::path& level_file, const fs::path& file) {
    if (std::error_code ignored; !fs::is_regular_file(level_file, ignored) || is_open_stream(level_file)) {
        throw Error(Fault::unwritable,
                    "{}: a replay names its level's file, so save the level as a file first",
                    level_file.string());
    }
    if (const std::string path = path_from(file, level_file); !is_utf8(path)) {
        throw Error(Fault::not_unicode, "{}: a replay cannot hold the path {}, which is not UTF-8; rename it",
                    file.string(), in_quotes(path));
    }
}

std::string replay_text(const Take& take, const fs::path& level_file, const fs::path& file) {
    return fmt::format(R"({{
  "format": 1,
  "level": {},
  "expect": {{"outcome": "{}", "within": {}}},
  "tilt": {},
  "checkpoints": {}
}}
)",
                       quoted_path(file, level_file), name_of(take.outcome), time_of(take.within_ticks),
                       text_of(take.script, take.view), text_of(take.checkpoints));
}

std::string with_checkpoints(std::string_view bytes, const Checkpoints& checkpoints) {
    Node root = read_as_typed(bytes, "");
    std::string typed = "{\n  \"checkpoints\": " + text_of(checkpoints) + "\n}";
    for (std::size_t end = typed.rfind('\n'); end != std::string::npos; end = typed.rfind('\n', end - 1))
        typed.replace(end, 1, root.spelling->line_end);
    Node& member = root.set("checkpoints", {});
    Node renewed = std::move(read_as_typed(typed, "").children.front());
    if (!member.spelling) member.spelling = renewed.spelling;
    member.assign(std::move(renewed));
    return bytes_of(root);
}

std::string with_level(std::string_view bytes, const fs::path& level_file, const fs::path& file) {
    expect_level_can_be_named(level_file, file);
    Node root = read_as_typed(bytes, "");
    root.set("level", Node::of(path_from(file, level_file)));
    return bytes_of(root);
}

}  // namespace slosh
