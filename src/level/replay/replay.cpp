#include "slosh/level/replay/replay.h"

#include "slosh/base/bytes.h"
#include "slosh/base/text.h"

#include <algorithm>

namespace slosh::level {
namespace fs = std::filesystem;
namespace {

std::uint64_t hash_of_command(const TimedCommand& timed) {
    ByteWriter out;
    out.put_all(timed.tick, static_cast<std::uint32_t>(timed.command.index()));
    const auto put_line = [&](const std::vector<Vec2>& line) {
        for (const Vec2 point : line) out.put(point + 0.0f);
    };
    if (const auto* const dig = std::get_if<Dig>(&timed.command)) put_line(dig->line);
    if (const auto* const cut = std::get_if<Cut>(&timed.command)) put_line(cut->line);
    if (const auto* const press = std::get_if<Press>(&timed.command)) {
        out.put_raw(std::span(press->button));
        out.put(press->is_down);
    }
    return hash_of(out.bytes());
}

}  // namespace

std::uint64_t digest_of(const InputTrack& track) {
    ByteWriter out;
    for (const InputTrack::Key& key : track.keys) {
        out.put(key.tick);
        out.put(key.tilt + 0.0);  // Adding 0 turns -0 into 0, as saving to a file does.
    }
    // Saving may change the order of the commands of one tick, and a sum does not depend on that.
    std::uint64_t digest = hash_of(out.bytes());
    for (const TimedCommand& timed : track.commands) digest += hash_of_command(timed);
    return digest;
}

int test_length_of(const Replay& replay) {
    if (!replay.expect && !replay.checkpoints) return replay.track.last_tick();
    int last = replay.checkpoints ? replay.checkpoints->entries.back().tick : 0;
    if (!replay.expect) return last;
    if (replay.expect->outcome) last = std::max(last, replay.expect->within_ticks);
    for (const Check& check : replay.expect->checks)
        last = std::max(last, check.last_tick.value_or(replay.expect->within_ticks));
    return last;
}

int playback_length_of(const Replay& replay) {
    constexpr double seconds_after_track = 10;
    if (!replay.expect && !replay.checkpoints)
        return replay.track.last_tick() + ticks_in(seconds_after_track);
    return std::max(test_length_of(replay), replay.track.last_tick());
}

bool is_json(const fs::path& file) {
    return lower_case(file.extension().string()) == ".json";
}

bool is_replay(const fs::path& file) {
    return lower_case(file.filename().string()).ends_with(replay_suffix);
}

bool is_level(const fs::path& file) {
    return is_json(file) && !is_replay(file);
}

std::string stem_of(const fs::path& file) {
    return (is_replay(file) ? file.stem() : file).stem().string();
}

fs::path solution_file_of(const fs::path& level_file) {
    return fs::path(level_file).replace_extension(replay_suffix);
}

}  // namespace slosh::level
