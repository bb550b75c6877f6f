#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace slosh::level {

/// Reads a zip file that is not trusted. It throws an Error that names the file and the cause.
class ZipReader {
public:
    struct Entry {
        std::string name;  ///< With forward slashes.
        std::uint64_t size;
        std::uint64_t offset;
    };

    /// Reads the list of files, and checks their names, their number and their sizes.
    explicit ZipReader(std::filesystem::path file);

    const std::vector<Entry>& entries() const { return entries_; }
    const Entry* find(std::string_view name) const;

    /// Returns a file's bytes, once they have matched its checksum.
    std::string read(const Entry& entry) const;

private:
    void add_current_entry();

    std::filesystem::path file_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    std::vector<Entry> entries_;
    std::uint64_t total_size_ = 0;
};

/// Throws an Error unless a pack may hold a file of this name. `pack` is for the message.
void check_packed_name(std::string_view name, const std::filesystem::path& pack);

/// Returns a zip of files, given by their names. The same files always give the same zip.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace slosh::level
