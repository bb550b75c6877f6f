#pragma once

#include "slosh/base/error.h"
#include "slosh/base/temporary_file.h"

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace slosh {
inline namespace base {

/// Returns the contents of a file. It throws if the file is larger than `max_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t max_bytes);
Error file_too_large(const std::filesystem::path& file, std::size_t max_bytes);

/// Returns whether the path names one of this program's open streams, such as /dev/stdin, and not a file.
bool is_open_stream(const std::filesystem::path& file);

/// Chooses whether a write waits until the bytes are on the disk. Some file systems report a full disk only
/// at that point.
enum class Sync : bool { no, yes };

/// Writes a file atomically, so that a failure never damages an older file. The bytes go to `NAME.partN`,
/// which is renamed when it is complete. Missing folders are created. Pipes and devices are written directly.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path file, Sync sync = Sync::yes);

    void write(std::string_view bytes);

    /// Does every step that can fail for lack of space, but does not replace the old file yet. This call is
    /// optional.
    void close();

    /// Puts the new file in place.
    void finish();

private:
    [[noreturn]] void fail(const std::string& cause) const;

    std::filesystem::path file_;
    Sync sync_;
    std::optional<TemporaryFile> temporary_;  ///< It is empty for a pipe or a device.
    std::ofstream stream_;
};

/// Returns the path of `target` relative to the folder of `file`, with forward slashes.
std::string relative_path(const std::filesystem::path& file, const std::filesystem::path& target);

/// Returns the first `NAME.old-N` that does not exist yet.
std::filesystem::path backup_name_for(const std::filesystem::path& file);

/// Copies the file to `backup_name_for(file)`, and returns the path of the copy.
std::filesystem::path make_backup(const std::filesystem::path& file);

/// Renames `NAME.EXT` to the first `NAME.MARK-N.EXT` that does not exist yet, and returns the new path.
std::filesystem::path set_aside(const std::filesystem::path& file, std::string_view mark,
                                std::error_code& failure);

void write_file(const std::filesystem::path& file, std::string_view bytes, Sync sync = Sync::yes);

/// Writes the file. If it had different contents, this makes a backup first and returns the backup's path. A
/// failure leaves no backup behind.
std::optional<std::filesystem::path> write_with_backup(const std::filesystem::path& file,
                                                       std::string_view bytes);

}  // namespace base
}  // namespace slosh
