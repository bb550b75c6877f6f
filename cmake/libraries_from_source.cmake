# Builds the simulation's libraries with our flags, from the sources that `fetch_sources` in tools/common.sh gets.
# Off x86-64, packaged builds fuse multiplies and adds, which would change the bits.

box2d_from_source(${SLOSH_LIBRARY_SOURCES}/box2d)
clipper_from_source(${SLOSH_LIBRARY_SOURCES}/libpolyclipping)

set(highway ${SLOSH_LIBRARY_SOURCES}/highway)
file(GLOB highway_sources ${highway}/hwy/targets.cc ${highway}/hwy/abort.cc)
library_from_source(hwy hwy::hwy ${highway} ${highway_sources})

set(zlib ${SLOSH_LIBRARY_SOURCES}/zlib)
set(zlib_sources adler32 crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM zlib_sources REPLACE ".+" "${zlib}/\\0.c")
library_from_source(zlib ZLIB::ZLIB ${zlib} ${zlib_sources})
set(minizip ${zlib}/contrib/minizip)
library_from_source(minizip PkgConfig::minizip ${minizip} ${minizip}/ioapi.c ${minizip}/unzip.c ${minizip}/zip.c)
target_link_libraries(minizip PUBLIC zlib)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT)
foreach(library zlib minizip)
    target_compile_options(${library} PRIVATE -Os -w)
endforeach()

# These are headers alone, which serve any processor. A compiler for another system does not look in
# /usr/include, and must not; so it gets links to just these.
foreach(library glm fmt nlohmann_json)
    add_library(${library}::${library} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
if(EMSCRIPTEN OR MINGW)
    set(XXHASH_INCLUDE_DIR ${CMAKE_BINARY_DIR}/headers)
    file(MAKE_DIRECTORY ${XXHASH_INCLUDE_DIR})
    set(UTF8_INCLUDE_DIR ${XXHASH_INCLUDE_DIR}/utf8cpp)
    foreach(header CLI fmt glm fribidi nlohmann stb unilbrk.h unistring unitypes.h utf8cpp xxhash.h)
        file(CREATE_LINK /usr/include/${header} ${XXHASH_INCLUDE_DIR}/${header} SYMBOLIC)
    endforeach()
    include_directories(SYSTEM ${XXHASH_INCLUDE_DIR})
    add_library(CLI11::CLI11 INTERFACE IMPORTED)

    stb_from_headers(${XXHASH_INCLUDE_DIR}/stb)
    include(cmake/sdl_from_source.cmake)
    include(cmake/text_from_source.cmake)
endif()

if(MINGW)
    set(pugixml ${SLOSH_LIBRARY_SOURCES}/pugixml/src)
    library_from_source(pugixml pugixml::pugixml ${pugixml} ${pugixml}/pugixml.cpp)
    imgui_from_source(${SLOSH_LIBRARY_SOURCES}/imgui)
    set(zstd ${SLOSH_LIBRARY_SOURCES}/libzstd/lib)
    file(GLOB zstd_sources ${zstd}/common/*.c ${zstd}/decompress/*.c)
    library_from_source(zstd PkgConfig::zstd ${zstd} ${zstd_sources})
    target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
    library_from_source(b64 b64::b64 ${SLOSH_LIBRARY_SOURCES}/libb64/include ${SLOSH_LIBRARY_SOURCES}/libb64/src/cdecode.c)
endif()
