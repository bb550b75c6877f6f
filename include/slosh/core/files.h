#pragma once

#include "slosh/core/temporary_file.h"

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace slosh {

/// The whole of a file, which may hold up to `most_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t most_bytes);

/// Whether the name, such as /dev/stdin, stands for one of this program's open streams and not for a file.
bool is_open_stream(const std::filesystem::path& file);

/// Whether a write waits until the disk has the bytes. Some file systems report a full disk only then.
enum class Sync : bool { no, yes };

/// A file that replaces any older one only once it is whole, so that a failure loses nothing. Until then the
/// bytes go to `NAME.partN`. Missing folders are made. Pipes and devices are written directly.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path file, Sync sync = Sync::yes);

    void write(std::string_view bytes);

    /// Does all that can fail for lack of space, but replaces nothing yet. Calling it is optional.
    void close();

    /// Puts the new file in place.
    void finish();

private:
    [[noreturn]] void fail(const std::string& cause) const;

    std::filesystem::path file_;
    Sync sync_;
    std::optional<TemporaryFile> part_;  ///< Empty when writing directly.
    std::ofstream stream_;
};

/// How one file names another, with forward slashes.
std::string path_from(const std::filesystem::path& file, const std::filesystem::path& named);

/// The first `NAME.old-N` that is free.
std::filesystem::path spare_name_for(const std::filesystem::path& file);

/// Keeps a copy there of a file that is about to be replaced.
std::filesystem::path set_aside(const std::filesystem::path& file);

void write_file(const std::filesystem::path& file, std::string_view bytes, Sync sync = Sync::yes);

/// Sets aside anything else that the file held, and returns where. A failure leaves no copy behind.
std::optional<std::filesystem::path> write_and_keep_old(const std::filesystem::path& file,
                                                        std::string_view bytes);

}  // namespace slosh
