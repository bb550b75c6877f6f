# Builds the simulation's libraries with our flags, from the sources that `fetch_sources` in tools/common.sh gets.
# Off x86-64, packaged builds fuse multiplies and adds, which would change the bits.

function(library_from_source name alias include_folder)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${include_folder})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    add_library(${alias} ALIAS ${name})
endfunction()

file(GLOB_RECURSE box2d_sources ${SLOSH_LIBRARY_SOURCES}/box2d/src/*.cpp)
library_from_source(box2d box2d::box2d ${SLOSH_LIBRARY_SOURCES}/box2d/include ${box2d_sources})
target_include_directories(box2d PRIVATE ${SLOSH_LIBRARY_SOURCES}/box2d/src)

set(clipper ${SLOSH_LIBRARY_SOURCES}/libpolyclipping/cpp)
library_from_source(clipper PkgConfig::clipper ${clipper} ${clipper}/clipper.cpp)

set(highway ${SLOSH_LIBRARY_SOURCES}/highway)
file(GLOB highway_sources ${highway}/hwy/targets.cc ${highway}/hwy/abort.cc)
library_from_source(hwy hwy::hwy ${highway} ${highway_sources})

# These are headers alone, which serve any processor. A compiler for another system does not look in
# /usr/include, and must not; so it gets links to just these.
foreach(library glm fmt nlohmann_json)
    add_library(${library}::${library} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
if(EMSCRIPTEN OR MINGW)
    set(XXHASH_INCLUDE_DIR ${CMAKE_BINARY_DIR}/headers)
    file(MAKE_DIRECTORY ${XXHASH_INCLUDE_DIR})
    foreach(header CLI fmt glm nlohmann stb xxhash.h)
        file(CREATE_LINK /usr/include/${header} ${XXHASH_INCLUDE_DIR}/${header} SYMBOLIC)
    endforeach()
    include_directories(SYSTEM ${XXHASH_INCLUDE_DIR})
    add_library(CLI11::CLI11 INTERFACE IMPORTED)

    file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
    library_from_source(stb PkgConfig::stb ${XXHASH_INCLUDE_DIR}/stb ${CMAKE_BINARY_DIR}/stb.c)
    include(cmake/sdl_from_source.cmake)
endif()

if(MINGW)
    set(pugixml ${SLOSH_LIBRARY_SOURCES}/pugixml/src)
    library_from_source(pugixml pugixml::pugixml ${pugixml} ${pugixml}/pugixml.cpp)

    set(imgui ${SLOSH_LIBRARY_SOURCES}/imgui)
    file(GLOB imgui_sources ${imgui}/imgui*.cpp ${imgui}/misc/cpp/*.cpp
        ${imgui}/backends/imgui_impl_opengl3.cpp ${imgui}/backends/imgui_impl_sdl.cpp)
    library_from_source(imgui PkgConfig::imgui "${imgui};${imgui}/misc/cpp" ${imgui_sources})
    target_compile_options(imgui PRIVATE -O1 -w)
    target_link_libraries(imgui PRIVATE SDL2::SDL2 PkgConfig::stb)
endif()
