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
    find_package(box2d 2.4 REQUIRED)
    pkg_check_modules(clipper REQUIRED IMPORTED_TARGET polyclipping)
endif()

find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

if(SLOSH_WINDOW AND NOT TARGET SDL2::SDL2)
    find_package(SDL2 REQUIRED)
    find_package(CLI11 REQUIRED)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
    find_package(pugixml REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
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
