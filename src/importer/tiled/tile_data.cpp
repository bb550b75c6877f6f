#include "importer/tiled/tile_data.h"

#include "importer/xml.h"
#include "slosh/base/error.h"
#include "slosh/base/text.h"

extern "C" {
#include <b64/cdecode.h>
}
#include <zlib.h>
#include <zstd.h>

#include <cstring>

namespace slosh::importer::tiled {
namespace {

std::string from_base64(const std::string& text) {
    std::string bytes(text.size() + 1, '\0');
    base64_decodestate state{};
    base64_init_decodestate(&state);
    bytes.resize(base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state));
    return bytes;
}

// The result is empty if the bytes are damaged, or would be more than `size`.
std::string decompressed(std::string packed, const std::string& compression, std::size_t size) {
    if (compression.empty()) return packed;
    std::string bytes(size, '\0');
    if (compression == "zstd") {
        const std::size_t written = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
        return bytes.substr(0, ZSTD_isError(written) != 0 ? 0 : written);
    }
    if (compression != "zlib" && compression != "gzip")
        throw Error(ErrorCode::unknown_name, "its compression {} is not known", in_quotes(compression));
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    constexpr int either_header = MAX_WBITS + 32;
    const bool is_whole =
        inflateInit2(&stream, either_header) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return bytes.substr(0, is_whole ? stream.total_out : 0);
}

}  // namespace

std::vector<std::uint32_t> decode_cells(const Json& data, const Json& layer, std::size_t count) {
    const std::string encoding = text_in(layer, "encoding");
    std::vector<std::uint32_t> cells;
    if (data.is_array()) {
        cells = data.get<std::vector<std::uint32_t>>();
    } else if (encoding == "base64") {
        const std::string bytes =
            decompressed(from_base64(data.get<std::string>()), text_in(layer, "compression"), 4 * count);
        cells.resize(bytes.size() / 4);
        std::memcpy(cells.data(), bytes.data(), 4 * cells.size());  // Both they and we are little-endian.
    } else if (encoding == "csv") {
        for (const double number : parse_numbers(data.get<std::string>()))
            cells.push_back(static_cast<std::uint32_t>(std::clamp(number, 0.0, 4294967295.0)));
    } else if (!encoding.empty()) {
        throw Error(ErrorCode::unknown_name, "its encoding {} is not known", in_quotes(encoding));
    }
    if (cells.size() != count)
        throw Error(ErrorCode::syntax, "its tiles are damaged: there should be {}, and {} can be read", count,
                    cells.size());
    return cells;
}

}  // namespace slosh::importer::tiled
