#include "level/reader/picture_reader.h"

#include "level/reader/load_context.h"
#include "slosh/base/files.h"
#include "slosh/base/text.h"
#include "slosh/level/limits.h"
#include "slosh/level/pack/packed_files.h"

#include <algorithm>

namespace slosh::level {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view png_start{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};

bool leads_out(const fs::path& relative) {
    return relative.empty() || relative.has_root_path() || *relative.begin() == "..";
}

void check_png(std::string_view bytes, const JsonCursor& source) {
    if (bytes.starts_with("\xFF\xD8\xFF"))
        source.fail(ErrorCode::wrong_type, "this file is a JPEG; save it as a PNG");
    if (bytes.size() < png_start.size() + 8 || !bytes.starts_with(png_start))
        source.fail(ErrorCode::wrong_type, "this file is not a PNG picture");
    if (bytes.rfind("IEND") == std::string_view::npos)
        source.fail(ErrorCode::syntax, "this picture is cut short");
    const auto number_at = [&](std::size_t offset) {
        std::uint32_t number = 0;
        for (const char byte : bytes.substr(offset, 4))
            number = number << 8U | static_cast<unsigned char>(byte);
        return number;
    };
    const std::uint32_t width = number_at(png_start.size());
    const std::uint32_t height = number_at(png_start.size() + 4);
    if (std::max(width, height) > limits::png_side)
        source.fail(ErrorCode::over_limit, "this picture is {} by {} pixels; the limit is {} a side", width,
                    height, limits::png_side);
}

void check_svg(std::string_view bytes, const JsonCursor& source) {
    if (bytes.find("<svg") == std::string_view::npos)
        source.fail(ErrorCode::wrong_type, "this file is not an SVG picture in UTF-8");
    if (bytes.find("</svg") == std::string_view::npos)
        source.fail(ErrorCode::syntax, "this picture is cut short, or empty");
    if (const auto tags = static_cast<std::size_t>(std::count(bytes.begin(), bytes.end(), '<'));
        tags > limits::svg_tags)
        source.fail(ErrorCode::over_limit, "this picture has {} tags; the limit is {}, so save it as a PNG",
                    tags, limits::svg_tags);
}

std::optional<fs::path> find_picture(const fs::path& name, const JsonCursor& source) {
    const fs::path level_file = source.file_name();
    if (const fs::path file = level_file.parent_path() / name; pack_holding(level_file))
        return file_exists(file) ? std::optional(file) : std::nullopt;
    std::error_code failure;
    const fs::path folder = fs::weakly_canonical(fs::absolute(level_file, failure).parent_path(), failure);
    const fs::path file = fs::canonical(folder / name, failure);
    if (failure) return std::nullopt;
    if (leads_out(file.lexically_relative(folder)))
        source.fail(ErrorCode::out_of_range, "this is a link that leads out of the level's own folder");
    if (!fs::is_regular_file(file, failure)) source.fail(ErrorCode::unreadable, "this is not a file");
    return file;
}

}  // namespace

fs::path picture_path(std::string written) {
    std::replace(written.begin(), written.end(), '\\', '/');
    return fs::path(written).lexically_normal();
}

std::shared_ptr<const std::string> PictureReader::read(const JsonCursor& value) {
    const std::string text = read_label(value);
    const fs::path name = picture_path(text);
    if (leads_out(name) || text.find(':') != std::string::npos)
        value.fail(ErrorCode::out_of_range,
                   "a picture must lie in the level's own folder, or in a folder inside that");
    const std::string extension = lower_case(name.extension().string());
    const bool is_png = extension == ".png";
    if (!is_png && extension != ".svg")
        value.fail(ErrorCode::wrong_type, "a picture must be a .png or an .svg");

    if (const auto found = files_.find(name); found != files_.end()) return found->second;
    if (files_.size() == limits::pictures)
        value.fail(ErrorCode::over_limit, "the level has more than the limit of {} pictures",
                   limits::pictures);
    if (value.file_name().empty()) return files_[name];

    const std::optional<fs::path> file = find_picture(name, value);
    if (!file) return files_[name];
    std::string bytes = value.with_location(
        [&] { return read_any_file(*file, is_png ? limits::png_bytes : limits::svg_bytes); });
    (is_png ? check_png : check_svg)(bytes, value);
    return files_[name] = std::make_shared<const std::string>(std::move(bytes));
}

}  // namespace slosh::level
