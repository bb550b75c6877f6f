#include "slosh/core/files.h"

#include "slosh/core/error.h"

#include <array>
#include <cerrno>
#include <system_error>

#ifdef __unix__
#include <fcntl.h>
#include <unistd.h>
#endif

namespace slosh {
namespace fs = std::filesystem;
namespace {

std::string last_failure() {
    return std::generic_category().message(errno);
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t most_bytes) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) {
        throw Error(Fault::unreadable, "{}: this is a folder, not a file", file.string());
    }
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 16> piece{};
    while (stream) {
        stream.read(piece.data(), piece.size());
        bytes.append(piece.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > most_bytes) {
            throw Error(Fault::over_limit, "{}: the file is larger than the limit of {} MB", file.string(),
                        most_bytes >> 20U);
        }
    }
    if (!stream.eof())
        throw Error(Fault::unreadable, "{}: cannot read it: {}", file.string(), last_failure());
    return bytes;
}

OutputFile::OutputFile(fs::path file) : file_(std::move(file)) {
    std::error_code ignored;
    // A link is followed to its file. One such as /dev/stdout stands for an open stream, and is not.
    const bool stream = file_.string().starts_with("/dev/") || file_.string().starts_with("/proc/");
    if (!stream && fs::is_symlink(file_, ignored) && fs::is_regular_file(file_, ignored))
        file_ = fs::canonical(file_);
    const fs::file_status status = fs::symlink_status(file_, ignored);
    if (!fs::exists(status) || fs::is_regular_file(status)) {
        int attempt = 0;
        do {
            draft_ = fmt::format("{}.part{}", file_.string(), ++attempt);
        } while (fs::exists(draft_, ignored));
    }
    stream_.open(draft_.empty() ? file_ : draft_, std::ios::binary);
    if (!stream_) fail(last_failure());
}

OutputFile::~OutputFile() {
    stream_.close();
    std::error_code ignored;
    if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view bytes) {
    if (!stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()))) fail(last_failure());
}

void OutputFile::finish() {
    stream_.close();
    if (!stream_) fail(last_failure());
    if (draft_.empty()) return;
    std::error_code failure;
    if (const fs::file_status old = fs::status(file_, failure); !failure)
        fs::permissions(draft_, old.permissions(), failure);
    fs::rename(draft_, file_, failure);
    if (failure) fail(failure.message());
    draft_.clear();
}

void OutputFile::finish_durably() {
    if (!stream_.flush()) fail(last_failure());
#ifdef __unix__
    if (const int descriptor = draft_.empty() ? -1 : open(draft_.c_str(), O_WRONLY | O_CLOEXEC);
        descriptor >= 0) {
        const std::string cause = fsync(descriptor) == 0 || errno == EINVAL ? "" : last_failure();
        close(descriptor);
        if (!cause.empty()) fail(cause);
    }
#endif
    finish();
}

void OutputFile::fail(const std::string& cause) const {
    throw Error(Fault::unwritable, "{}: cannot write it: {}", file_.string(), cause);
}

// By way of the real folders, since ".." leads out of where a link goes, not where it lies.
std::string path_from(const fs::path& file, const fs::path& named) {
    const auto real_folder = [](const fs::path& path) {
        std::error_code ignored;
        return fs::weakly_canonical(fs::absolute(path, ignored).parent_path(), ignored);
    };
    return (real_folder(named) / named.filename()).lexically_proximate(real_folder(file)).generic_string();
}

fs::path spare_name_for(const fs::path& file) {
    std::error_code ignored;
    fs::path spare;
    int number = 0;
    do {
        spare = fmt::format("{}.old-{}", file.string(), ++number);
    } while (fs::exists(spare, ignored));
    return spare;
}

fs::path set_aside(const fs::path& file) {
    std::error_code failure;
    fs::path copy = spare_name_for(file);
    if (!fs::copy_file(file, copy, failure))
        throw Error(Fault::unwritable, "{}: cannot keep a copy of it: {}", file.string(), failure.message());
    return copy;
}

void make_folder(const fs::path& folder) {
    std::error_code failure;
    if (!folder.empty()) fs::create_directories(folder, failure);
    if (failure)
        throw Error(Fault::unwritable, "{}: cannot make this folder: {}", folder.string(), failure.message());
}

std::optional<fs::path> write_and_keep_old(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    const std::uintmax_t size = fs::is_regular_file(file, ignored) ? fs::file_size(file, ignored) : 0;
    const bool differs = size > 0 && (size != bytes.size() || read_file(file, bytes.size()) != bytes);
    std::optional<fs::path> old = differs ? std::optional(set_aside(file)) : std::nullopt;
    write_file(file, bytes);
    return old;
}

void write_file(const fs::path& file, std::string_view bytes) {
    OutputFile output(file);
    output.write(bytes);
    output.finish();
}

}  // namespace slosh
