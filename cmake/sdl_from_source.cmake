# SDL for the web and for Windows, with the configurations that it ships for them. Its own CMake takes
# minutes to find out the same.

set(sdl ${SLOSH_LIBRARY_SOURCES}/libsdl2)
set(sdl_folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick libm locale
    misc power render render/software sensor sensor/dummy stdlib thread timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
    list(APPEND sdl_folders filesystem/emscripten haptic/dummy joystick/emscripten loadso/dlopen
        locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
else()
    list(APPEND sdl_folders audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows haptic/windows
        joystick/hidapi joystick/virtual joystick/windows loadso/windows locale/windows misc/windows power/windows
        render/direct3d render/direct3d11 render/direct3d12 sensor/windows thread/windows timer/windows video/windows)
endif()
list(TRANSFORM sdl_folders REPLACE ".+" "${sdl}/src/\\0/*.c")
file(GLOB sdl_sources ${sdl_folders})

library_from_source(sdl SDL2::SDL2 ${sdl}/include ${sdl_sources})
target_compile_options(sdl PRIVATE -O1 -w)
target_compile_definitions(sdl PRIVATE SDL_RENDER_DISABLED=1 PUBLIC SDL_MAIN_HANDLED)
if(EMSCRIPTEN)
    target_compile_definitions(sdl PRIVATE SDL_AUDIO_DISABLED=1)  # The page plays the sound.
elseif(MINGW)
    target_sources(sdl PRIVATE ${sdl}/src/thread/generic/SDL_syscond.c)
    # With MinGW's winsdkver.h, SDL would expect headers that MinGW lacks.
    target_compile_definitions(sdl PRIVATE HAVE_LIBC _INC_WINSDKVER)
    target_include_directories(sdl PRIVATE ${sdl}/src/video/khronos)
    target_link_libraries(sdl PRIVATE gdi32 imm32 ole32 oleaut32 setupapi uuid version winmm)
endif()

# Only SDL_image's reader of SVG is needed.
set(sdl_image ${SLOSH_LIBRARY_SOURCES}/libsdl2-image)
file(GLOB_RECURSE svg_reader ${sdl_image}/IMG_svg.c)
file(GLOB_RECURSE sdl_image_header ${sdl_image}/SDL_image.h)
cmake_path(GET sdl_image_header PARENT_PATH sdl_image_headers)
library_from_source(sdl_image PkgConfig::sdl_image ${sdl_image_headers} ${svg_reader})
target_compile_options(sdl_image PRIVATE -w)
target_compile_definitions(sdl_image PRIVATE LOAD_SVG)
target_link_libraries(sdl_image PUBLIC SDL2::SDL2)
