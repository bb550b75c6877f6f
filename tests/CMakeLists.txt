if(CMAKE_CROSSCOMPILING)
    set(BUILD_GMOCK OFF CACHE BOOL "")
    add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
else()
    find_package(GTest REQUIRED)
endif()
include(GoogleTest)

# A test spends its time in the game's code, so optimising its own would only slow the build.
add_library(test_options INTERFACE)
target_compile_options(test_options INTERFACE $<$<CONFIG:Release>:-O1>)
target_link_libraries(test_options INTERFACE GTest::gtest_main)

add_library(test_support STATIC support/grid_scenes.cpp support/scenes.cpp)
target_include_directories(test_support PUBLIC support)
target_compile_definitions(test_support PUBLIC SLOSH_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC slosh_sim slosh_warnings)

# Steps a snapshot on in another process.
add_executable(resume support/resume.cpp)
target_link_libraries(resume PRIVATE test_support)

# A libFuzzer target for each reader. Without libFuzzer they are only compiled.
add_library(fuzzed_readers STATIC fuzz/readers.cpp)
target_include_directories(fuzzed_readers PUBLIC fuzz)
target_link_libraries(fuzzed_readers PUBLIC slosh_sim slosh_warnings)
foreach(reader level path_data replay)
    if(SLOSH_SANITIZE MATCHES fuzzer)
        add_executable(fuzz_${reader} fuzz/main.cpp)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${reader} OBJECT fuzz/main.cpp)
    endif()
    target_compile_definitions(fuzz_${reader} PRIVATE SLOSH_READER=try_${reader})
    target_link_libraries(fuzz_${reader} PRIVATE fuzzed_readers)
endforeach()

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS unit/*.cpp)
list(FILTER unit_sources EXCLUDE REGEX /unit/level/)
add_executable(unit_tests ${unit_sources})
target_link_libraries(unit_tests PRIVATE test_support slosh_document slosh_qa slosh_daily slosh_audio slosh_saves test_options)
gtest_discover_tests(unit_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit)

# The readers of files from strangers are tested apart, so that a sanitizer can check them without building all.
file(GLOB reader_sources CONFIGURE_DEPENDS unit/level/*.cpp)
add_executable(reader_tests ${reader_sources})
target_link_libraries(reader_tests PRIVATE test_support fuzzed_readers slosh_document slosh_qa test_options)
gtest_discover_tests(reader_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit_of_readers)

# Apart from the unit tests, so that another processor can be checked by building the simulation alone.
add_executable(bits_tests bits/determinism_test.cpp)
target_link_libraries(bits_tests PRIVATE test_support test_options)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
target_compile_definitions(bits_tests PRIVATE SLOSH_RESUME="${emulator} '$<TARGET_FILE:resume>'")
add_dependencies(bits_tests resume)
gtest_discover_tests(bits_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit)

if(NOT SLOSH_WINDOW)
    return()
endif()

# The seeded scenes are too slow under a sanitizer, so they are no unit tests.
file(GLOB tracer_sources CONFIGURE_DEPENDS tracer/*.cpp)
add_executable(tracer_tests ${tracer_sources})
target_link_libraries(tracer_tests PRIVATE slosh_surface slosh_warnings GTest::gtest_main)
gtest_discover_tests(tracer_tests DISCOVERY_TIMEOUT 60 TEST_FILTER Tracer.Agrees*)
gtest_discover_tests(tracer_tests DISCOVERY_TIMEOUT 60 TEST_FILTER Tracer.*-*.Agrees* PROPERTIES LABELS unit)
gtest_discover_tests(tracer_tests DISCOVERY_TIMEOUT 60 TEST_FILTER Slow* PROPERTIES LABELS slow TIMEOUT 3600)

# It replaces operator new, as the sanitizers do.
if(NOT SLOSH_SANITIZE)
    add_executable(memory_tests memory/memory_test.cpp)
    target_link_libraries(memory_tests PRIVATE test_support test_options)
    gtest_discover_tests(memory_tests DISCOVERY_TIMEOUT 60)
endif()

find_package(rapidcheck REQUIRED)
add_executable(property_tests properties/machines_test.cpp properties/sealed_boards_test.cpp)
target_link_libraries(property_tests PRIVATE test_support slosh_qa rapidcheck test_options)
gtest_discover_tests(property_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS unit)
add_test(NAME SealedBoards.AThousand COMMAND property_tests --gtest_filter=SealedBoards.*)
add_test(NAME Machines.AThousand COMMAND property_tests --gtest_filter=Machines.*)
set_tests_properties(SealedBoards.AThousand Machines.AThousand PROPERTIES LABELS slow ENVIRONMENT "RC_PARAMS=seed=2 max_success=1000")

add_library(test_devices STATIC support/devices.cpp)
target_link_libraries(test_devices PUBLIC test_support slosh_app SDL2::SDL2)
add_executable(slosh_with_pad support/slosh_with_pad.cpp)
target_link_libraries(slosh_with_pad PRIVATE test_devices)

file(GLOB window_sources CONFIGURE_DEPENDS window/*.cpp)
add_executable(window_tests ${window_sources})
target_include_directories(window_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(window_tests PRIVATE test_devices glad test_options)
# Mesa never frees what it allocates at the start.
gtest_discover_tests(window_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES LABELS unit ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

find_package(benchmark REQUIRED)
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmark_sources})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(benchmarks PRIVATE test_support slosh_app glad benchmark::benchmark)

add_lint_units(lint_tests 0)

add_test(NAME Reference.IsUpToDate COMMAND write_reference ${PROJECT_SOURCE_DIR} --check)

find_program(PYTHON python3 REQUIRED)

foreach(trial
        thin_walls wedge paddle piston flask ball press
        typed_forms refusals checker
        volume depth front slosh creep u_tube hourglass floats plank light_body worm_pipe bowls calm_start puddle refill
        deep_water deep_mercury bob sink_or_swim diving_bell upturned_glass hose bottle
        same_bits)
    add_test(NAME Trial.${trial} COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/trials/run --program $<TARGET_FILE:slosh> ${trial})
endforeach()

file(GLOB_RECURSE solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.replay.json ${PROJECT_SOURCE_DIR}/docs/examples/*.replay.json)
list(FILTER solutions EXCLUDE REGEX "[.]best-attempt[.]")
foreach(solution ${solutions})
    string(REGEX REPLACE ".*/(.*)[.]replay[.]json" "\\1" name ${solution})
    add_test(NAME Solution.${name} COMMAND slosh test ${solution})
endforeach()

file(GLOB_RECURSE replays CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/replays replays/*.replay.json)
foreach(replay ${replays})
    string(REPLACE ".replay.json" "" name ${replay})
    add_test(NAME Replay.${name} COMMAND slosh test ${CMAKE_CURRENT_SOURCE_DIR}/replays/${replay})
endforeach()

# Each class of a Python test file is one test.
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(file ${program_tests})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(STRINGS ${file} classes REGEX "^class .*TestCase")
    list(TRANSFORM classes REPLACE "^class ([A-Za-z0-9]+).*" "\\1")
    foreach(class ${classes})
        add_test(NAME ${class} COMMAND ${PYTHON} -B ${file} ${class})
        set_tests_properties(${class} PROPERTIES ENVIRONMENT SLOSH=$<TARGET_FILE:slosh> TIMEOUT 600)
        if(class MATCHES "^EndToEnd")
            set_tests_properties(${class} PROPERTIES RUN_SERIAL ON)
        elseif(class MATCHES "^Slow")
            set_tests_properties(${class} PROPERTIES RUN_SERIAL ON LABELS slow TIMEOUT 14400)
        endif()
    endforeach()
endforeach()
