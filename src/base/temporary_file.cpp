#include "slosh/base/temporary_file.h"

#include <array>
#include <csignal>
#include <memory>
#include <stdexcept>
#include <utility>

namespace slosh {
inline namespace base {
namespace fs = std::filesystem;
namespace {

// A signal handler must not take a lock, so the paths are kept in atomic slots. The code that empties a slot
// becomes the owner of its path.
std::array<std::atomic<fs::path*>, 64> temporary_paths;

void delete_files_and_exit(int signal) {
    for (std::atomic<fs::path*>& slot : temporary_paths) {
        std::error_code ignored;
        if (const fs::path* const path = slot.exchange(nullptr)) fs::remove(*path, ignored);
    }
    static_cast<void>(std::signal(signal, SIG_DFL));
    static_cast<void>(std::raise(signal));
}

}  // namespace

TemporaryFile::TemporaryFile(fs::path path) : path_(std::move(path)) {
    auto copy = std::make_unique<fs::path>(path_);
    for (std::atomic<fs::path*>& slot : temporary_paths) {
        if (fs::path* empty = nullptr; slot.compare_exchange_strong(empty, copy.get())) {
            static_cast<void>(copy.release());
            slot_ = &slot;
            return;
        }
    }
    throw std::length_error("too many files are being written at once");
}

TemporaryFile::~TemporaryFile() {
    if (std::error_code ignored; slot_ != nullptr) fs::remove(path_, ignored);
    release();
}

void TemporaryFile::release() {
    if (slot_ != nullptr) delete std::exchange(slot_, nullptr)->exchange(nullptr);
}

void TemporaryFile::delete_all_on(int signal) {
    if (std::signal(signal, SIG_IGN) != SIG_IGN)
        static_cast<void>(std::signal(signal, delete_files_and_exit));
}

}  // namespace base
}  // namespace slosh
