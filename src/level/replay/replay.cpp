#include "slosh/level/replay/replay.h"

#include "slosh/base/bytes.h"
#include "slosh/base/text.h"

#include <algorithm>

namespace slosh::level {
namespace fs = std::filesystem;

std::uint64_t digest_of(const InputTrack& track) {
    ByteWriter out;
    for (const InputTrack::Key& key : track.keys) {
        out.put(key.tick);
        out.put(key.tilt + 0.0);  // Adding 0 turns -0 into 0, as saving to a file does.
    }
    return hash_of(out.bytes());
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
