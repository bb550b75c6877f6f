# Each part is one library. src/NAME holds its code, and include/slosh/NAME the headers that other parts may use.
function(slosh_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(base/libm|render/svg)/[^/]*$")  # These have targets of their own.
    add_library(slosh_${name} STATIC ${sources})
    target_include_directories(slosh_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(slosh_${name} PUBLIC ${part_PUBLIC} PRIVATE ${part_PRIVATE} slosh_warnings)
endfunction()

slosh_part(base PUBLIC glm::glm fmt::fmt Threads::Threads)
target_include_directories(slosh_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${UTF8_INCLUDE_DIR})

# Linked as an object into every program, so that it also serves a shared Box2D.
add_library(slosh_libm OBJECT base/libm/overrides.cpp)
target_include_directories(slosh_libm PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(slosh_libm PRIVATE -fno-builtin)
target_link_libraries(slosh_libm PRIVATE slosh_warnings)
target_sources(slosh_base INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:slosh_libm>>)

slosh_part(geometry PUBLIC slosh_base PRIVATE PkgConfig::clipper)
slosh_part(physics PUBLIC slosh_geometry PRIVATE box2d::box2d hwy::hwy)
# Highway compiles this file once for each instruction set, by including it in itself.
set_source_files_properties(physics/particles/solver/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
slosh_part(surface PUBLIC slosh_physics)
slosh_part(level PUBLIC slosh_physics PRIVATE nlohmann_json::nlohmann_json PkgConfig::minizip ZLIB::ZLIB)
slosh_part(sim PUBLIC slosh_level slosh_surface)
slosh_part(document PUBLIC slosh_level)
slosh_part(qa PUBLIC slosh_sim slosh_document)
slosh_part(daily PUBLIC slosh_sim)
slosh_part(audio PUBLIC slosh_sim)
slosh_part(saves PUBLIC slosh_sim PRIVATE nlohmann_json::nlohmann_json)

if(SLOSH_WINDOW)
    slosh_part(gfx PUBLIC slosh_geometry glad PkgConfig::stb PRIVATE PkgConfig::sdl_image SDL2::SDL2
        PkgConfig::harfbuzz PkgConfig::fribidi unistring::unistring $<TARGET_NAME_IF_EXISTS:PkgConfig::fontconfig>)
    slosh_part(render PUBLIC slosh_sim slosh_gfx)
    slosh_part(app PUBLIC slosh_render slosh_qa slosh_daily slosh_audio slosh_saves PRIVATE SDL2::SDL2)
    if(NOT CMAKE_CROSSCOMPILING)
        target_compile_definitions(slosh_app PRIVATE SLOSH_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    endif()
endif()

if(EMSCRIPTEN)
    # These parts do little in a frame, so a small download is worth more than their speed.
    foreach(part level document qa daily saves app)
        target_compile_options(slosh_${part} PRIVATE -Os)
    endforeach()
    file(GLOB glue CONFIGURE_DEPENDS web/*.cpp)
    file(GLOB_RECURSE data CONFIGURE_DEPENDS ../assets/* ../levels/* ../shaders/*)
    add_executable(engine ${glue})
    target_link_libraries(engine PRIVATE slosh_app SDL2::SDL2 slosh_warnings)
    # From Emscripten 3.1.27 on, the stack is only 64 KB unless it is set.
    target_link_options(engine PRIVATE -sTOTAL_STACK=5MB --no-entry -sMODULARIZE=1 -sEXPORT_NAME=makeEngine -sENVIRONMENT=web
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1 -sUSE_SDL=0 -sDYNAMIC_EXECUTION=0
        -sEXPORTED_RUNTIME_METHODS=ccall,FS -sEXPORTED_FUNCTIONS=_malloc,_free)
    foreach(folder assets levels shaders)
        target_link_options(engine PRIVATE "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/${folder}@/data/${folder}'")
    endforeach()
    set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINK_DEPENDS "${data}")
elseif(SLOSH_WINDOW)
    slosh_part(importer PUBLIC slosh_document
        PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json ZLIB::ZLIB PkgConfig::zstd b64::b64)
    slosh_part(editor PUBLIC slosh_app slosh_importer PRIVATE PkgConfig::imgui SDL2::SDL2 ${CMAKE_DL_LIBS})
    # The SVG export is a library apart from the rest of render, so that the web build needs no pugixml.
    file(GLOB svg_sources CONFIGURE_DEPENDS render/svg/*.cpp)
    add_library(slosh_svg STATIC ${svg_sources})
    target_include_directories(slosh_svg PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(slosh_svg PUBLIC slosh_render PRIVATE pugixml::pugixml slosh_warnings)
    file(GLOB_RECURSE commands CONFIGURE_DEPENDS cli/*.cpp)
    add_executable(slosh ${commands})
    target_link_libraries(slosh PRIVATE slosh_editor slosh_svg CLI11::CLI11 nlohmann_json::nlohmann_json
        pugixml::pugixml slosh_warnings)
    target_include_directories(slosh PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(slosh PRIVATE SLOSH_VERSION="${PROJECT_VERSION}")
    set_target_properties(slosh PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

    # tools/reference runs this program, which is not installed.
    add_executable(write_reference reference/main.cpp reference/reference_page.cpp)
    target_include_directories(write_reference PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(write_reference PRIVATE slosh_level nlohmann_json::nlohmann_json slosh_warnings)

    # These mostly read options and files, or build panels, and take long to optimise.
    foreach(target slosh slosh_editor slosh_saves write_reference)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()

    if(MINGW)
        target_link_options(slosh PRIVATE -Wl,--wrap=mbrtowc)
        enable_language(RC)
        target_sources(slosh PRIVATE ${PROJECT_SOURCE_DIR}/packaging/slosh.rc)
    endif()
endif()

add_lint_units(lint_src 300)
