#include "cli/commands/commands.h"
#include "cli/file_arguments.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/pack/pack_writer.h"
#include "slosh/sim/play.h"

#include <algorithm>

namespace slosh::cli {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_left_out_shown = 20;

std::vector<std::string> as_arguments(const std::vector<fs::path>& files) {
    std::vector<std::string> paths;
    paths.reserve(files.size());
    for (const fs::path& file : files) paths.push_back(file.string());
    return paths;
}

// A solution is the player's hint, so it must win, even if that is not what it expects.
bool has_no_losing_solution(const fs::path& level_file) {
    const level::Level level = level::read_level(level_file);
    const std::optional<level::Replay> solution = level::load_solution(level_file, level);
    if (!solution && !level.goals.empty())
        fmt::print(stderr, "{}: warning: it has no solution, so it is not proved and has no hint\n",
                   level_file.string());
    if (!solution || level.goals.empty() ||
        (solution->expect && solution->expect->outcome == level::Outcome::won))
        return true;
    sim::Simulation simulation(level);
    sim::play_until(simulation, solution->track, level::playback_length_of(*solution));
    if (simulation.outcome() == level::Outcome::won) return true;
    fmt::print("FAIL {}: this is the level's solution, but it does not win\n", solution->file_name);
    return false;
}

int prove_pack(const level::Pack& pack, const level::PackedFolder& packed, int jobs) {
    if (const int status = check({as_arguments(pack.levels)}); status != exit_success) return status;
    TestArguments tests;
    tests.paths = as_arguments(packed.replays);
    tests.jobs = jobs;
    if (const int status = tests.paths.empty() ? exit_success : test(tests); status != exit_success)
        return status;
    return std::count_if(pack.levels.begin(), pack.levels.end(), has_no_losing_solution) ==
                   std::ssize(pack.levels)
               ? exit_success
               : exit_failure;
}

}  // namespace

int make_pack(const PackArguments& arguments) {
    if (std::error_code ignored; !fs::is_directory(arguments.folder, ignored))
        throw Error(ErrorCode::unreadable, "{}: there is no such folder", arguments.folder);
    const level::Pack pack = level::open_pack(arguments.folder);
    fs::path output = arguments.output.empty() ? slug_of(pack.title) : arguments.output;
    if (!output.has_extension() && output.has_filename()) output += level::pack_extension;
    if (!level::is_pack(output))
        throw Error(ErrorCode::unwritable, "{}: the name must be a file's, and end in {}", output.string(),
                    level::pack_extension);
    const level::PackedFolder packed = level::pack_folder(pack);
    if (const int status = prove_pack(pack, packed, arguments.jobs); status != exit_success) {
        fmt::print("Nothing is packed.\n");
        return status;
    }
    for (std::size_t i = 0; i < std::min(packed.left_out.size(), max_left_out_shown); ++i)
        fmt::print(
            stderr, "{}: warning: it is left out, as {}\n", packed.left_out[i].string(),
            level::is_level(packed.left_out[i]) ? "the order does not list it" : "no packed level uses it");
    if (packed.left_out.size() > max_left_out_shown)
        fmt::print(stderr, "and {} more files are left out\n", packed.left_out.size() - max_left_out_shown);

    write_file(output, packed.zip);
    fmt::print("Packed {} as {}: {} level{}, {} KB. Its id is {}.\n", in_quotes(pack.title), output.string(),
               pack.levels.size(), pack.levels.size() == 1 ? "" : "s", (packed.zip.size() + 1023) / 1024,
               in_quotes(pack.id));
    return exit_success;
}

}  // namespace slosh::cli
