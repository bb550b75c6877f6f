#include "slosh/core/bytes.h"

#include "slosh/core/error.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace slosh {

std::uint64_t hash_of(std::span<const std::byte> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

void ByteWriter::append(std::span<const std::byte> bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

const std::byte* ByteReader::take(std::size_t count) {
    if (count > rest_.size()) throw Error(Fault::bad_snapshot, "the snapshot is cut short");
    const std::byte* start = rest_.data();
    rest_ = rest_.subspan(count);
    return start;
}

}  // namespace slosh
