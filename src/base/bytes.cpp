#include "slosh/base/bytes.h"

#include "slosh/base/error.h"

// With this macro, xxHash would include NEON headers that Debian's Emscripten lacks. The hashes are the same.
#undef __wasm_simd128__
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace slosh {
inline namespace base {

std::uint64_t hash_of(std::span<const std::byte> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

void ByteWriter::append(std::span<const std::byte> bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

const std::byte* ByteReader::take(std::size_t count) {
    if (count > remaining_.size()) throw Error(ErrorCode::bad_snapshot, "the snapshot is cut short");
    const std::byte* start = remaining_.data();
    remaining_ = remaining_.subspan(count);
    return start;
}

}  // namespace base
}  // namespace slosh
