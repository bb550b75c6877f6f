#include "cli/file_arguments.h"

#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/sim/simulation.h"

#include <algorithm>

namespace slosh::cli {
namespace fs = std::filesystem;

void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        if (std::error_code ignored; fs::equivalent(output, input, ignored)) {
            throw Error(ErrorCode::unwritable, "{}: this is an input, and writing to it would destroy it",
                        output);
        }
    }
}

void warn_of_other_physics(const std::string& replay, std::uint32_t recorded_version) {
    if (recorded_version != sim::physics_version)
        fmt::print(stderr,
                   "{}: warning: the physics has changed from version {} to {} since this was recorded, so "
                   "it may end differently\n",
                   replay, recorded_version, sim::physics_version);
}

level::InputTrack read_script_argument(const std::string& replay, const level::Level& level) {
    level::Script script = level::read_script(replay, level);
    if (script.physics_version) warn_of_other_physics(replay, *script.physics_version);
    return std::move(script.track);
}

void require_writable(const std::string& output) {
    // Pipes are not tested, because the test would close them.
    if (std::error_code ignored; !fs::is_other(output, ignored) && !is_open_stream(output))
        OutputFile{output};
}

void require_extension(const std::string& output, std::string_view extension) {
    if (fs::path(output).has_extension() && !lower_case(output).ends_with(extension))
        throw Error(ErrorCode::unwritable, "{}: the name must end in {}", output, extension);
}

std::vector<fs::path> find_files(const std::vector<std::string>& paths, bool (*wanted)(const fs::path&)) {
    std::vector<fs::path> files;
    for (const fs::path path : paths) {
        std::vector<fs::path> inside;
        if (level::is_pack(path)) {
            const level::Pack pack = level::open_pack(path);
            inside = pack.levels;
            std::copy_if(pack.files.begin(), pack.files.end(), std::back_inserter(inside), level::is_replay);
        } else if (std::error_code ignored; fs::is_directory(path, ignored)) {
            inside = level::files_in(path);
        } else {
            files.push_back(path);
        }
        std::copy_if(inside.begin(), inside.end(), std::back_inserter(files),
                     [&](const fs::path& file) { return wanted(file) && !level::is_manifest(file); });
    }
    return files;
}

}  // namespace slosh::cli
