#pragma once

#include <string>
#include <string_view>

namespace slosh {

/// How a file's characters lie in its bytes.
struct Encoding {
    std::size_t width = 1;  ///< Bytes in a unit.
    bool big_endian = false;
    std::size_t mark = 0;  ///< Bytes in the byte order mark of a wide one.

    explicit Encoding(std::string_view bytes);

    char32_t take_unit(std::string_view& bytes) const;

    // To UTF-8 and back, for a whole file. A narrow one is not changed on the way back.
    std::string decode(std::string_view bytes) const;
    std::string encode(std::string_view text) const;
};

/// UTF-8 with line feeds, from UTF-8, UTF-16, UTF-32 or Windows-1252 with any line ends.
std::string decode_text(std::string_view bytes);

}  // namespace slosh
