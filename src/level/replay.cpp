#include "slosh/level/replay.h"

#include "slosh/core/files.h"
#include "slosh/core/text.h"
#include "slosh/level/limits.h"
#include "value.h"

#include <algorithm>
#include <array>

namespace slosh {
namespace fs = std::filesystem;
namespace {

constexpr int replay_format = 1;
constexpr double usual_seconds = 60;
constexpr std::array<std::string_view, 3> outcome_names{"playing", "won", "lost"};

Document open_replay(const fs::path& file) {
    Document document = parse_document(read_file(file, limits::file_bytes), file.string());
    const Value root(document);
    if (root.find("size")) root.fail(Fault::wrong_type, "this is a level, not a replay");
    expect_format(root, replay_format, {"format", "level", "tilt", "expect"});
    return document;
}

Script read_keys(const Value& root, View view) {
    const bool top = view == View::top;
    Script script;
    double latest = 0;
    for (const Value& key : root.items_at("tilt", limits::tilt_keys)) {
        const std::vector<Value> items = top ? key.tuple(3, "[time, ax, ay] for a level seen from above")
                                             : key.tuple(2, "[time, angle] for a level seen from the side");
        const double time = items[0].number(0, limits::seconds);
        if (time < latest)
            key.fail(Fault::out_of_order, "time runs backwards, from {:g} s to {:g} s", latest, time);
        latest = time;
        const auto angle = [](const Value& value) {
            return value.number(-limits::tilt_degrees, limits::tilt_degrees);
        };
        script.keys.push_back({ticks_in(time), {angle(items[1]), top ? angle(items[2]) : 0}});
    }
    return script;
}

std::optional<Expectation> read_expectation(const Value& root) {
    const std::optional<Value> expect = root.find("expect");
    if (!expect) return std::nullopt;
    expect->expect_keys({"outcome", "within"});
    const std::optional<Value> within = expect->find("within");
    if (!within && !expect->find("outcome")) return std::nullopt;
    const std::size_t outcome = expect->at("outcome").choice({outcome_names.begin(), outcome_names.end()});
    return Expectation{static_cast<Outcome>(outcome),
                       ticks_in(within ? within->number(0.01, limits::seconds) : usual_seconds)};
}

Level read_named_level(const Value& value, const fs::path& replay_file) {
    std::string name = value.text();
    std::replace(name.begin(), name.end(), '\\', '/');  // as typed on Windows
    const fs::path file = replay_file.parent_path() / name;
    std::error_code ignored;
    if (name.find('\0') != std::string::npos || !fs::is_regular_file(file, ignored)) {
        value.fail(Fault::unreadable, "there is no file {} relative to the replay's folder", in_quotes(name));
    }
    return read_level(file);
}

}  // namespace

std::string_view name_of(Outcome outcome) {
    return outcome_names.at(static_cast<std::size_t>(outcome));
}

Tilt Script::at(int tick) const {
    if (keys.empty()) return Tilt(0);
    const auto next =
        std::partition_point(keys.begin(), keys.end(), [&](const Key& key) { return key.tick <= tick; });
    if (next == keys.begin()) return next->tilt;
    const Key& last = *(next - 1);
    if (next == keys.end()) return last.tilt;
    return last.tilt +
           (next->tilt - last.tilt) * (static_cast<double>(tick - last.tick) / (next->tick - last.tick));
}

int last_tick_of(const Replay& replay) {
    if (replay.expect) return replay.expect->within_ticks;
    return replay.script.keys.empty() ? 0 : replay.script.keys.back().tick;
}

bool is_replay(const fs::path& file) {
    return lower_case(file.filename().string()).ends_with(replay_suffix);
}

fs::path solution_of(const fs::path& level_file) {
    return fs::path(level_file).replace_extension(replay_suffix);
}

Replay read_replay(const fs::path& file) {
    const Document document = open_replay(file);
    const Value root(document);
    Replay replay{read_named_level(root.at("level"), file), {}, read_expectation(root)};
    replay.script = read_keys(root, replay.level.view);
    return replay;
}

Script read_script(const fs::path& file, View view) {
    const Document document = open_replay(file);
    return read_keys(Value(document), view);
}

}  // namespace slosh
