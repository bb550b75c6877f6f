#include "slosh/level/pack/packed_files.h"

#include "level/pack/zip.h"
#include "slosh/base/error.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"

namespace slosh::level {
namespace fs = std::filesystem;
namespace {

std::string name_within(const fs::path& pack, const fs::path& file) {
    return file.lexically_relative(pack).lexically_normal().generic_string();
}

}  // namespace

bool is_pack(const fs::path& file) {
    const std::string extension = lower_case(file.extension().string());
    std::error_code ignored;
    return (extension == pack_extension || extension == ".zip") && !fs::is_directory(file, ignored);
}

std::optional<fs::path> pack_holding(const fs::path& file) {
    fs::path start;
    for (const fs::path& part : file.parent_path()) {
        if (std::error_code ignored; is_pack(start /= part) && fs::is_regular_file(start, ignored))
            return start;
    }
    return std::nullopt;
}

bool file_exists(const fs::path& file) {
    const std::optional<fs::path> pack = pack_holding(file);
    std::error_code ignored;
    return pack ? ZipReader(*pack).entries().contains(name_within(*pack, file))
                : fs::is_regular_file(file, ignored);
}

std::string read_any_file(const fs::path& file, std::size_t max_bytes) {
    const std::optional<fs::path> pack = pack_holding(file);
    if (!pack) return read_file(file, max_bytes);
    const ZipReader zip(*pack);
    const auto entry = zip.entries().find(name_within(*pack, file));
    if (entry == zip.entries().end())
        throw Error(ErrorCode::unreadable, "{}: the pack has no such file", file.string());
    if (entry->second.size > max_bytes) throw file_too_large(file, max_bytes);
    return zip.read(entry->first);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    const std::optional<fs::path> pack_a = pack_holding(a);
    const std::optional<fs::path> pack_b = pack_holding(b);
    std::error_code ignored;
    if (!pack_a || !pack_b) return fs::equivalent(a, b, ignored);
    return name_within(*pack_a, a) == name_within(*pack_b, b) && fs::equivalent(*pack_a, *pack_b, ignored);
}

}  // namespace slosh::level
