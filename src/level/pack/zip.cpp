#include "level/pack/zip.h"

#include "slosh/base/error.h"
#include "slosh/base/text.h"
#include "slosh/level/limits.h"

#include <unzip.h>
#include <zip.h>

#include <algorithm>
#include <fstream>
#include <mutex>

namespace slosh::level {
namespace fs = std::filesystem;
namespace {

constexpr unsigned encrypted_flag = 1;
constexpr unsigned utf8_flag = 1U << 11U;

Error damaged_zip(const fs::path& file, std::string_view cause) {
    return {ErrorCode::syntax, "{}: it is damaged: {}", file.string(), cause};
}

[[noreturn]] void fail_to_open_zip(const fs::path& file) {
    std::string start(2, ' ');
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw Error(ErrorCode::unreadable, "{}: cannot read it", file.string());
    stream.read(start.data(), 2);
    if (start == "PK") throw damaged_zip(file, "it is cut short, or its list of files is broken");
    throw Error(ErrorCode::wrong_type, "{}: this is not a pack, as it is not a zip file", file.string());
}

// Unix keeps a file's type in the upper half of the attributes.
bool is_symbolic_link(const unz_file_info64& info) {
    return (info.external_fa >> 28U) == 0xA;
}

/// The bytes of a zip that is being written. minizip goes back to fill in each header.
struct ZipBuffer {
    std::string bytes;
    std::size_t position = 0;

    static ZipBuffer& of(void* stream) { return *static_cast<ZipBuffer*>(stream); }

    zlib_filefunc64_def functions() {
        const auto succeed = [](void*, void*) { return 0; };
        return {[](void* self, const void*, int) { return self; },
                nullptr,
                [](void*, void* stream, const void* data, uLong size) {
                    ZipBuffer& buffer = of(stream);
                    buffer.bytes.replace(buffer.position, size, static_cast<const char*>(data), size);
                    buffer.position += size;
                    return size;
                },
                [](void*, void* stream) -> ZPOS64_T { return of(stream).position; },
                [](void*, void* stream, ZPOS64_T offset, int /*from_start*/) {
                    of(stream).position = static_cast<std::size_t>(offset);
                    return 0L;
                },
                succeed,
                succeed,
                this};
    }
};

}  // namespace

void check_packed_name(std::string_view name, const fs::path& pack) {
    const auto refuse = [&](ErrorCode code, std::string_view cause) {
        throw Error(code, "{}: the name {} {}", pack.string(), in_quotes(name), cause);
    };
    if (name.starts_with('/') || fmt::format("/{}/", name).find("/../") != std::string::npos ||
        name.find(':') == 1)
        refuse(ErrorCode::out_of_range, "leads out of the pack");
    if (!is_utf8(name)) refuse(ErrorCode::not_unicode, "is not in UTF-8; make the pack with `slosh pack`");
    if (name.size() > limits::pack_name_bytes)
        refuse(ErrorCode::over_limit,
               fmt::format("is longer than the limit of {} bytes", limits::pack_name_bytes));
    if (name.empty() || name.find_first_of(R"(<>:"|?*\)") != std::string_view::npos ||
        std::any_of(name.begin(), name.end(), [](unsigned char c) { return c < ' '; }))
        refuse(ErrorCode::out_of_range, R"(cannot be used on every system; leave out <>:"|?*\)");
}

ZipReader::ZipReader(fs::path file) : file_(std::move(file)), zip_(nullptr, unzClose) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file_, failure);
    if (failure)
        throw Error(ErrorCode::unreadable, "{}: cannot read it: {}", file_.string(), failure.message());
    if (size == 0) throw Error(ErrorCode::empty, "{}: the file is empty", file_.string());
    if (size > limits::pack_bytes)
        throw Error(ErrorCode::over_limit, "{}: it is larger than the limit of {} MB", file_.string(),
                    limits::pack_bytes >> 20U);
    zip_.reset(unzOpen64(file_.string().c_str()));
    unz_global_info64 info{};
    if (unzGetGlobalInfo64(zip_.get(), &info) != UNZ_OK) fail_to_open_zip(file_);
    if (info.number_entry > limits::pack_files)
        throw Error(ErrorCode::over_limit, "{}: it has {} files; the limit is {}", file_.string(),
                    info.number_entry, limits::pack_files);

    // A pack is opened once for each of its files, so the last list is kept.
    static std::mutex mutex;
    static std::tuple<fs::path, std::uintmax_t, fs::file_time_type> last_version;
    static std::shared_ptr<const Entries> last_entries;
    const std::lock_guard lock(mutex);
    if (const std::tuple version(file_, size, fs::last_write_time(file_, failure));
        !last_entries || version != last_version) {
        last_entries = std::make_shared<const Entries>(read_entries(info.number_entry));
        last_version = version;
    }
    entries_ = last_entries;
}

ZipReader::Entries ZipReader::read_entries(std::uint64_t count) const {
    Entries entries;
    std::uint64_t room = limits::pack_unpacked_bytes;
    for (std::uint64_t i = 0; i < count; ++i) {
        if ((i == 0 ? unzGoToFirstFile : unzGoToNextFile)(zip_.get()) != UNZ_OK)
            throw damaged_zip(file_, "its list of files is broken");
        const std::uint64_t size = add_current_entry(entries);
        if (size > room)
            throw Error(ErrorCode::over_limit, "{}: unpacked, it is larger than the limit of {} MB",
                        file_.string(), limits::pack_unpacked_bytes >> 20U);
        room -= size;
    }
    return entries;
}

// Returns the file's size.
std::uint64_t ZipReader::add_current_entry(Entries& entries) const {
    unz_file_info64 info{};
    std::string name(limits::pack_name_bytes + 1, ' ');
    if (unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), static_cast<uLong>(name.size()), nullptr, 0,
                                nullptr, 0) != UNZ_OK)
        throw damaged_zip(file_, "its list of files is broken");
    name.resize(std::min<std::size_t>(name.size(), info.size_filename));
    std::replace(name.begin(), name.end(), '\\', '/');
    check_packed_name(name, file_);
    if (name.ends_with('/')) return 0;
    name = fs::path(name).lexically_normal().generic_string();

    const auto refuse = [&](ErrorCode code, std::string_view cause) {
        throw Error(code, "{}: {} {}", file_.string(), in_quotes(name), cause);
    };
    if (is_symbolic_link(info)) refuse(ErrorCode::wrong_type, "is a link, which may lead out of the pack");
    if ((info.flag & encrypted_flag) != 0) refuse(ErrorCode::unreadable, "needs a password");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        refuse(ErrorCode::unreadable, "is compressed in an unusual way; make the pack with `slosh pack`");
    if (!entries.emplace(name, Entry{info.uncompressed_size, unzGetOffset64(zip_.get())}).second)
        refuse(ErrorCode::repeated_id, "is in it twice");
    return info.uncompressed_size;
}

std::string ZipReader::read(const std::string& name) const {
    const Entry& entry = entries_->at(name);
    std::string bytes(static_cast<std::size_t>(entry.size), '\0');
    if (unzSetOffset64(zip_.get(), entry.offset) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK ||
        unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size())) !=
            std::ssize(bytes) ||
        unzCloseCurrentFile(zip_.get()) != UNZ_OK)
        throw damaged_zip(file_, fmt::format("{} is not as it was packed", in_quotes(name)));
    return bytes;
}

std::string zip_of(const std::map<std::string, std::string>& files) {
    ZipBuffer buffer;
    zlib_filefunc64_def functions = buffer.functions();
    void* const zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1;
    info.tmz_date.tm_year = 1980;
    bool succeeded = true;
    for (const auto& [name, bytes] : files) {
        succeeded = succeeded &&
                    zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                         Z_DEFLATED, Z_BEST_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                         Z_DEFAULT_STRATEGY, nullptr, 0, 0, utf8_flag) == ZIP_OK &&
                    zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
                    zipCloseFileInZip(zip) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !succeeded) throw std::bad_alloc();  // Nothing else can fail.
    return std::move(buffer.bytes);
}

}  // namespace slosh::level
