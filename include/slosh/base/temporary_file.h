#pragma once

#include <atomic>
#include <filesystem>

namespace slosh {
inline namespace base {

/// Deletes the file at a path when it goes out of scope, or when a signal ends the program, unless
/// `release` was called first.
class TemporaryFile {
public:
    explicit TemporaryFile(std::filesystem::path path);
    ~TemporaryFile();
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    const std::filesystem::path& path() const { return path_; }
    void release();

    /// Makes this signal delete all temporary files before it ends the program. A signal that is ignored
    /// stays ignored.
    static void delete_all_on(int signal);

private:
    std::filesystem::path path_;
    std::atomic<std::filesystem::path*>* slot_ = nullptr;  ///< It is null after `release`.
};

}  // namespace base
}  // namespace slosh
