// On Windows, gcc 12 writes a path as UTF-8 but reads one as Latin-1, through mbrtowc. The linker replaces
// mbrtowc with this function, which decodes UTF-8.

#ifdef __MINGW32__

#include "slosh/base/text.h"

#include <cwchar>
#include <utility>

// A character that needs a surrogate pair takes two calls. The first consumes three bytes and gives the high
// surrogate. The second consumes the last byte and gives the low one.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* wide, const char* bytes, std::size_t count,
                                      std::mbstate_t* second) {
    if (*second != 0) {
        *wide = static_cast<wchar_t>(std::exchange(*second, 0));
        return 1;
    }
    std::string_view rest(bytes, count);
    const char32_t character = slosh::consume_character(rest).value_or(slosh::replacement_character);
    if (character < 0x10000) {
        *wide = static_cast<wchar_t>(character);
        return character == 0 ? 0 : count - rest.size();
    }
    *wide = static_cast<wchar_t>(0xD7C0 + (character >> 10U));
    *second = static_cast<std::mbstate_t>(0xDC00 + (character & 0x3FFU));
    return 3;
}

#endif
