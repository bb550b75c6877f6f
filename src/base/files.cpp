#include "slosh/base/files.h"

#include "slosh/base/error.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <vector>

namespace slosh {
inline namespace base {
namespace fs = std::filesystem;
namespace {

std::string errno_message() {
    return std::generic_category().message(errno);
}

// Waits until the disk has the file's bytes.
std::error_code sync_to_disk(const fs::path& file) {
#ifdef _WIN32
    const int descriptor = _wopen(file.c_str(), O_WRONLY);
    const auto fsync = _commit;
#else
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
#endif
    if (descriptor < 0) return {};
    // EINVAL means that this file system does not support syncing, which is not an error.
    const std::error_code failure(fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno,
                                  std::generic_category());
    close(descriptor);
    return failure;
}

// Returns the first `FILE.SUFFIXn`, followed by the extension, that does not exist yet.
fs::path numbered_name(const fs::path& file, std::string_view suffix, std::string_view extension = "") {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path name = fs::path(file) += fmt::format(".{}{}{}", suffix, number, extension);
        if (!fs::exists(fs::symlink_status(name, ignored))) return name;
    }
}

void make_folder(const fs::path& folder) {
    std::error_code failure;
    if (folder.empty() || fs::is_directory(folder, failure)) return;
    // If the folders of a path such as "missing/.." were created, the path would lead to existing files that
    // no caller has checked.
    if (fs::is_directory(fs::weakly_canonical(folder, failure), failure)) {
        failure = std::make_error_code(std::errc::no_such_file_or_directory);
    } else {
        fs::create_directories(folder, failure);
    }
    if (failure)
        throw Error(ErrorCode::unwritable, "{}: cannot make this folder: {}", folder.string(),
                    failure.message());
}

}  // namespace

Error file_too_large(const fs::path& file, std::size_t max_bytes) {
    return {ErrorCode::over_limit, "{}: the file is larger than the limit of {:g} MB", file.string(),
            static_cast<double>(max_bytes) / (1U << 20U)};
}

std::string read_file(const fs::path& file, std::size_t max_bytes) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        throw Error(ErrorCode::unreadable, "{}: this is a folder, not a file", file.string());
    }
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::vector<char> buffer(1 << 16);
    while (stream) {
        stream.read(buffer.data(), std::ssize(buffer));
        bytes.append(buffer.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > max_bytes) throw file_too_large(file, max_bytes);
    }
    if (!stream.eof())
        throw Error(ErrorCode::unreadable, "{}: cannot read it: {}", file.string(), errno_message());
    return bytes;
}

bool is_open_stream(const fs::path& file) {
    const std::string name = file.string();
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") || name.starts_with("/proc/");
}

OutputFile::OutputFile(fs::path file, Sync sync) : file_(std::move(file)), sync_(sync) {
    std::error_code ignored;
    if (!file_.has_filename() || fs::is_directory(file_, ignored)) fail("this is a folder, not a file");
    // Symbolic links are followed, so that the target is replaced and the link is kept.
    constexpr int max_links = 40;
    for (int links = 0; links < max_links && !is_open_stream(file_) && fs::is_symlink(file_, ignored);
         ++links)
        file_ = file_.parent_path() / fs::read_symlink(file_);
    make_folder(file_.parent_path());
    const fs::file_status status = fs::symlink_status(file_, ignored);
    if (!is_open_stream(file_) && (!fs::exists(status) || fs::is_regular_file(status)))
        temporary_.emplace(numbered_name(file_, "part"));
    stream_.open(temporary_ ? temporary_->path() : file_, std::ios::binary);
    if (!stream_) fail(errno_message());
}

void OutputFile::write(std::string_view bytes) {
    if (!stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()))) fail(errno_message());
}

void OutputFile::close() {
    if (!stream_.is_open()) return;
    stream_.close();
    if (!stream_) fail(errno_message());
    if (!temporary_ || sync_ == Sync::no) return;
    if (const std::error_code failure = sync_to_disk(temporary_->path())) fail(failure.message());
}

void OutputFile::finish() {
    close();
    if (!temporary_) return;
    std::error_code failure;
    if (const fs::file_status old = fs::status(file_, failure); !failure)
        fs::permissions(temporary_->path(), old.permissions(), failure);
    fs::rename(temporary_->path(), file_, failure);
    if (failure) fail(failure.message());
    temporary_->release();
}

void OutputFile::fail(const std::string& cause) const {
    throw Error(ErrorCode::unwritable, "{}: cannot write it: {}", file_.string(), cause);
}

// The folders are resolved first, because ".." after a symbolic link leads to the parent of the link's
// target.
std::string relative_path(const fs::path& file, const fs::path& target) {
    const auto real_folder = [](const fs::path& path) {
        std::error_code ignored;
        return fs::weakly_canonical(fs::absolute(path, ignored).parent_path(), ignored);
    };
    return (real_folder(target) / target.filename()).lexically_proximate(real_folder(file)).generic_string();
}

fs::path backup_name_for(const fs::path& file) {
    return numbered_name(file, "old-");
}

fs::path make_backup(const fs::path& file) {
    TemporaryFile copy(backup_name_for(file));
    std::error_code failure;
    if (fs::copy_file(file, copy.path(), failure)) failure = sync_to_disk(copy.path());
    if (failure)
        throw Error(ErrorCode::unwritable, "{}: cannot keep a copy of it: {}", file.string(),
                    failure.message());
    copy.release();
    return copy.path();
}

fs::path set_aside(const fs::path& file, std::string_view mark, std::error_code& failure) {
    fs::path aside = numbered_name(fs::path(file).replace_extension(), fmt::format("{}-", mark),
                                   file.extension().string());
    fs::rename(file, aside, failure);
    return aside;
}

std::optional<fs::path> write_with_backup(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    const std::uintmax_t size = fs::is_regular_file(file, ignored) ? fs::file_size(file, ignored) : 0;
    const bool differs = size > 0 && (size != bytes.size() || read_file(file, bytes.size()) != bytes);
    OutputFile output(file);
    output.write(bytes);
    output.close();
    std::optional<fs::path> old = differs ? std::optional(make_backup(file)) : std::nullopt;
    try {
        output.finish();
    } catch (const Error&) {
        if (old) fs::remove(*old, ignored);
        throw;
    }
    return old;
}

void write_file(const fs::path& file, std::string_view bytes, Sync sync) {
    OutputFile output(file, sync);
    output.write(bytes);
    output.finish();
}

}  // namespace base
}  // namespace slosh
