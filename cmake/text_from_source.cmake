# The parts of HarfBuzz, FriBidi and libunistring that shape, order and break text, for the web and for Windows.
# The headers that their own builds would generate come from their packages.

set(harfbuzz ${SLOSH_LIBRARY_SOURCES}/harfbuzz/src)
library_from_source(harfbuzz PkgConfig::harfbuzz ${harfbuzz} ${harfbuzz}/harfbuzz.cc)
target_compile_definitions(harfbuzz PRIVATE HB_TINY HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR)
target_compile_options(harfbuzz PRIVATE -Os -w -fno-rtti)

set(fribidi_sources bidi bidi-types brackets mirroring run)
list(TRANSFORM fribidi_sources REPLACE ".+" "${SLOSH_LIBRARY_SOURCES}/fribidi/lib/fribidi-\\0.c")
library_from_source(fribidi PkgConfig::fribidi ${XXHASH_INCLUDE_DIR}/fribidi ${fribidi_sources})
target_compile_definitions(fribidi PRIVATE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS PUBLIC FRIBIDI_LIB_STATIC)
target_compile_options(fribidi PRIVATE -Os -w)

set(unistring ${SLOSH_LIBRARY_SOURCES}/libunistring/lib)
file(CONFIGURE OUTPUT unistring/config.h CONTENT "")
# The package's stdint.h suits only glibc.
file(CONFIGURE OUTPUT unistring/portable/unistring/stdint.h CONTENT "#include <stdint.h>\n")
library_from_source(unistring unistring::unistring ${XXHASH_INCLUDE_DIR}
    ${unistring}/unilbrk/u32-possible-linebreaks.c ${unistring}/unilbrk/lbrktables.c)
target_include_directories(unistring PRIVATE ${CMAKE_BINARY_DIR}/unistring PUBLIC ${CMAKE_BINARY_DIR}/unistring/portable)
target_compile_options(unistring PRIVATE -Os -w -iquote ${unistring})
