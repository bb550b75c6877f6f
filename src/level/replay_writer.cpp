#include "slosh/level/replay_writer.h"

#include "splice.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace slosh {
namespace fs = std::filesystem;
namespace {

// Hundredths are enough to name any tick.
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

// By way of the real folders, since ".." leads out of where a link goes, not where it lies.
std::string name_from(const fs::path& file, const fs::path& level_file, bool ascii) {
    const auto real_folder = [](const fs::path& path) {
        std::error_code ignored;
        return fs::weakly_canonical(fs::absolute(path, ignored).parent_path(), ignored);
    };
    const fs::path level = real_folder(level_file) / level_file.filename();
    return nlohmann::json(level.lexically_proximate(real_folder(file)).generic_string())
        .dump(-1, ' ', ascii, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string replay_text(const Take& take, const fs::path& level_file, const fs::path& file) {
    return fmt::format(R"({{
  "format": 1,
  "level": {},
  "expect": {{"outcome": "{}", "within": {}}},
  "tilt": {},
  "checkpoints": {}
}}
)",
                       name_from(file, level_file, false), name_of(take.outcome), time_of(take.within_ticks),
                       text_of(take.script, take.view), text_of(take.checkpoints));
}

std::string with_checkpoints(std::string_view bytes, const Checkpoints& checkpoints) {
    return with_member(bytes, "checkpoints", text_of(checkpoints));
}

std::string with_level(std::string_view bytes, const fs::path& level_file, const fs::path& file) {
    return with_member(bytes, "level", name_from(file, level_file, true));
}

}  // namespace slosh
