#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <string>

namespace slosh::level {

/// Reads a zip file that is not trusted. It throws an Error that names the file and the cause.
class ZipReader {
public:
    struct Entry {
        std::uint64_t size;
        std::uint64_t offset;
    };
    using Entries = std::map<std::string, Entry, std::less<>>;  ///< By their names, with forward slashes.

    /// Reads the list of files, and checks their names, their number and their sizes.
    explicit ZipReader(std::filesystem::path file);

    const Entries& entries() const { return *entries_; }

    /// Returns the bytes of a file that is in the list, once they have matched its checksum.
    std::string read(const std::string& name) const;

private:
    Entries read_entries(std::uint64_t count) const;
    std::uint64_t add_current_entry(Entries& entries) const;

    std::filesystem::path file_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    std::shared_ptr<const Entries> entries_;
};

/// Throws an Error unless a pack may hold a file of this name. `pack` is for the message.
void check_packed_name(std::string_view name, const std::filesystem::path& pack);

/// Returns a zip of files, given by their names. The same files always give the same zip.
std::string zip_of(const std::map<std::string, std::string>& files);

}  // namespace slosh::level
