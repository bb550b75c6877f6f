# Each function here builds one library from its sources, with our flags, under the name that its package has.

function(library_from_source name alias include_folder)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${include_folder})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    add_library(${alias} ALIAS ${name})
endfunction()

function(box2d_from_source folder)
    file(GLOB_RECURSE sources ${folder}/src/*.cpp)
    library_from_source(box2d box2d::box2d ${folder}/include ${sources})
    target_include_directories(box2d PRIVATE ${folder}/src)
endfunction()

function(clipper_from_source folder)
    library_from_source(clipper PkgConfig::clipper ${folder}/cpp ${folder}/cpp/clipper.cpp)
endfunction()

function(stb_from_headers folder)
    file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
    library_from_source(stb PkgConfig::stb ${folder} ${CMAKE_BINARY_DIR}/stb.c)
endfunction()

function(imgui_from_source folder)
    # The back end for SDL 2 got its present name in ImGui 1.89.3.
    set(sdl_back_end ${folder}/backends/imgui_impl_sdl2.cpp)
    if(NOT EXISTS ${sdl_back_end})
        set(sdl_back_end ${folder}/backends/imgui_impl_sdl.cpp)
    endif()
    file(GLOB sources ${folder}/imgui*.cpp)
    library_from_source(imgui PkgConfig::imgui "${folder};${folder}/misc/cpp" ${sources}
        ${folder}/misc/cpp/imgui_stdlib.cpp ${folder}/backends/imgui_impl_opengl3.cpp ${sdl_back_end})
    target_compile_options(imgui PRIVATE -O1 -w)
    target_link_libraries(imgui PRIVATE SDL2::SDL2 PkgConfig::stb)
endfunction()
