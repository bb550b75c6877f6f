#include "readers.h"

#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    slosh::SLOSH_READER({reinterpret_cast<const char*>(data), size});
    return 0;
}
