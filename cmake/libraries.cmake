include(cmake/library_targets.cmake)

# Not every system has a usable package of each library. Such a one is built from a copy in build/sources.
function(find_sources result name file origin)
    set(folder ${PROJECT_SOURCE_DIR}/build/sources/${name})
    if(NOT EXISTS ${folder}/${file})
        message(FATAL_ERROR "This system has no package of ${name} that Slosh can use. Put its sources in\n"
            "  ${folder}\nThey come from\n  ${origin}")
    endif()
    set(${result} ${folder} PARENT_SCOPE)
endfunction()

# Makes the target NAME::NAME for a library that describes itself neither to CMake nor to pkg-config.
function(find_bare_library name header)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

if(EMSCRIPTEN)
    add_library(Threads::Threads INTERFACE IMPORTED)  # threads would need special headers from the host
else()
    find_package(Threads REQUIRED)
endif()
if(NOT CMAKE_CROSSCOMPILING)
    find_package(PkgConfig REQUIRED)
endif()

if(SLOSH_LIBRARY_SOURCES)
    include(cmake/libraries_from_source.cmake)
else()
    find_package(glm REQUIRED)
    find_package(nlohmann_json 3.10 REQUIRED)
    find_package(fmt REQUIRED)
    find_package(hwy 1.0 REQUIRED)
    find_package(ZLIB REQUIRED)
    pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
    # Box2D 3 is a different library under the same name.
    find_package(box2d 2.4...<3 QUIET)
    if(NOT box2d_FOUND)
        find_sources(folder box2d include/box2d/b2_world.h "git clone --branch v2.4.1 https://github.com/erincatto/box2d")
        box2d_from_source(${folder})
    endif()
    pkg_check_modules(clipper QUIET IMPORTED_TARGET polyclipping)
    if(NOT clipper_FOUND)
        find_sources(folder libpolyclipping cpp/clipper.cpp "version 6.4.2 at https://sourceforge.net/projects/polyclipping")
        clipper_from_source(${folder})
    endif()
endif()

find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

if(SLOSH_WINDOW AND NOT TARGET SDL2::SDL2)
    find_package(SDL2 REQUIRED)
    pkg_check_modules(sdl_image REQUIRED IMPORTED_TARGET SDL2_image>=2.6)
    find_package(CLI11 REQUIRED)
    find_package(pugixml REQUIRED)
    pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
    foreach(library harfbuzz fribidi fontconfig)
        pkg_check_modules(${library} REQUIRED IMPORTED_TARGET ${library})
    endforeach()
    find_bare_library(b64 b64/cdecode.h)
    find_bare_library(unistring unilbrk.h)
    # Only Debian has these two as compiled libraries.
    pkg_check_modules(stb QUIET IMPORTED_TARGET stb)
    if(NOT stb_FOUND)
        find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb)
        if(NOT STB_INCLUDE_DIR)
            find_sources(STB_INCLUDE_DIR stb stb_truetype.h "git clone https://github.com/nothings/stb")
        endif()
        stb_from_headers(${STB_INCLUDE_DIR})
    endif()
    pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
    if(NOT imgui_FOUND)
        find_sources(folder imgui imgui.cpp "git clone --branch v1.90.1 https://github.com/ocornut/imgui")
        imgui_from_source(${folder})
    endif()
endif()

if(EMSCRIPTEN)
    add_library(glad INTERFACE)  # WebGL needs no loader
elseif(SLOSH_WINDOW)
    # The program, not `python3 -m glad`: the first python3 on the path may not be the one that has it.
    find_program(GLAD glad REQUIRED)
    set(glad_folder ${CMAKE_BINARY_DIR}/glad)
    add_custom_command(
        OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
        COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3,gles2=3.0 --merge --extensions=
                --out-path ${glad_folder} c
        COMMENT "Generating the OpenGL loader")
    add_library(glad STATIC ${glad_folder}/src/gl.c)
    target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)
endif()
