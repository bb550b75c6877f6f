# One library for each part: src/NAME holds its code, include/slosh/NAME what other parts may use.
function(slosh_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "PUBLIC;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(slosh_${name} STATIC ${sources})
    target_include_directories(slosh_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${name})
    target_link_libraries(slosh_${name} PUBLIC ${part_PUBLIC} PRIVATE ${part_PRIVATE} slosh_warnings)
endfunction()

slosh_part(core PUBLIC glm::glm fmt::fmt Threads::Threads)
target_include_directories(slosh_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

# Linked as an object into every program, so that it also serves a shared Box2D.
add_library(slosh_libm OBJECT core/libm/overrides.cpp)
target_include_directories(slosh_libm PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(slosh_libm PRIVATE -fno-builtin)
target_link_libraries(slosh_libm PRIVATE slosh_warnings)
target_sources(slosh_core INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:slosh_libm>>)

slosh_part(geometry PUBLIC slosh_core PRIVATE PkgConfig::clipper)
slosh_part(level PUBLIC slosh_geometry PRIVATE nlohmann_json::nlohmann_json)
slosh_part(rigid PUBLIC slosh_geometry PRIVATE box2d::box2d)
slosh_part(liquid PUBLIC slosh_geometry PRIVATE hwy::hwy)
set_source_files_properties(liquid/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # it includes itself
slosh_part(field PUBLIC slosh_geometry)
slosh_part(game PUBLIC slosh_level slosh_rigid slosh_liquid slosh_field)
slosh_part(qa PUBLIC slosh_game)
slosh_part(audio PUBLIC slosh_game slosh_field)
slosh_part(saves PUBLIC slosh_game PRIVATE nlohmann_json::nlohmann_json)

if(SLOSH_WINDOW)
    slosh_part(render PUBLIC slosh_game slosh_field PRIVATE glad PkgConfig::stb)
    slosh_part(app PUBLIC slosh_render slosh_qa slosh_audio slosh_saves PRIVATE SDL2::SDL2)
    if(NOT CMAKE_CROSSCOMPILING)
        target_compile_definitions(slosh_app PRIVATE SLOSH_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
    endif()
endif()

if(EMSCRIPTEN)
    file(GLOB glue CONFIGURE_DEPENDS web/*.cpp)
    file(GLOB_RECURSE data CONFIGURE_DEPENDS ../assets/* ../levels/* ../shaders/*)
    file(WRITE ${PROJECT_BINARY_DIR}/for-sdl.json [=[["$autoResumeAudioContext", "$dynCall"]]=])  # its audio needs these
    add_executable(engine ${glue})
    target_link_libraries(engine PRIVATE slosh_app SDL2::SDL2 slosh_warnings)
    target_link_options(engine PRIVATE --no-entry -sMODULARIZE=1 -sEXPORT_NAME=makeEngine -sENVIRONMENT=web
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1 -sUSE_SDL=0 -sDYNAMIC_EXECUTION=0
        -sEXPORTED_RUNTIME_METHODS=ccall,FS -sEXPORTED_FUNCTIONS=_malloc,_free
        -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/for-sdl.json)
    foreach(folder assets levels shaders)
        target_link_options(engine PRIVATE "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/${folder}@/data/${folder}'")
    endforeach()
    set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LINK_DEPENDS "${data}")
elseif(SLOSH_WINDOW)
    file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
    add_executable(slosh ${commands})
    target_link_libraries(slosh PRIVATE slosh_app CLI11::CLI11 nlohmann_json::nlohmann_json slosh_warnings)
    target_compile_definitions(slosh PRIVATE SLOSH_VERSION="${PROJECT_VERSION}")
    set_target_properties(slosh PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    if(MINGW)
        target_link_options(slosh PRIVATE -Wl,--wrap=mbrtowc)
        enable_language(RC)
        target_sources(slosh PRIVATE ${PROJECT_SOURCE_DIR}/packaging/slosh.rc)
    endif()
endif()
