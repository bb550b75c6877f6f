#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace slosh {

/// The whole of a file, which may hold up to `most_bytes`.
std::string read_file(const std::filesystem::path& file, std::size_t most_bytes);

/// A file that replaces any older one only once it is whole, so that a failure loses nothing.
/// Pipes and devices are written directly.
class OutputFile {
public:
    explicit OutputFile(std::filesystem::path file);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    void finish();

    /// As `finish`, but it waits until the disk has the bytes, so that not even a power cut leaves half.
    void finish_durably();

    /// Where the bytes go until then, for another program to write to.
    const std::filesystem::path& draft() const { return draft_.empty() ? file_ : draft_; }

private:
    [[noreturn]] void fail(const std::string& cause) const;

    std::filesystem::path file_;
    std::filesystem::path draft_;  ///< Empty when writing directly, or once finished.
    std::ofstream stream_;
};

/// How one file names another, with forward slashes.
std::string path_from(const std::filesystem::path& file, const std::filesystem::path& named);

/// The first `NAME.old-N` that is free.
std::filesystem::path spare_name_for(const std::filesystem::path& file);

/// Keeps a copy there of a file that is about to be replaced.
std::filesystem::path set_aside(const std::filesystem::path& file);

/// With any above it that are missing.
void make_folder(const std::filesystem::path& folder);

void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Sets aside anything else that the file held, and returns where.
std::optional<std::filesystem::path> write_and_keep_old(const std::filesystem::path& file,
                                                        std::string_view bytes);

}  // namespace slosh
