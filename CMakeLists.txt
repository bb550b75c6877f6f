cmake_minimum_required(VERSION 3.22)
project(slosh VERSION 0.1.0 LANGUAGES C CXX)

option(SLOSH_WINDOW "Build the game itself. Without it, only the simulation and its tests" ON)
option(SLOSH_TESTS "Build the tests and benchmarks" ON)
option(SLOSH_WERROR "Treat warnings as errors" OFF)
set(SLOSH_LIBRARY_SOURCES "" CACHE PATH "Build the libraries from the sources in this folder")
set(SLOSH_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)

add_subdirectory(src)
if(TARGET slosh)
    include(cmake/packages.cmake)
endif()
if(SLOSH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
