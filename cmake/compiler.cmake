set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The same bits everywhere: no fused multiply-adds, and no trigonometry folded by the compiler.
# Never add -march or -ffast-math; docs/contributor.md says why.
add_compile_options(
    -ffp-contract=off -fno-math-errno
    -fno-builtin-sinf -fno-builtin-cosf -fno-builtin-sincosf -fno-builtin-atan2f)

if(SLOSH_SANITIZE)
    add_compile_options(-fsanitize=${SLOSH_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SLOSH_SANITIZE})
endif()

if(EMSCRIPTEN)
    add_compile_options(-msimd128 -fwasm-exceptions)
    add_link_options(-msimd128 -fwasm-exceptions)
elseif(MINGW)
    # gcc does not align Windows' stack for AVX.
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
    # Its sincosf comes in one object with sincos. Ours is first, and so is the one that counts.
    add_link_options(-static -Wl,--allow-multiple-definition)
endif()

# In a unity build, a local name may well match a private one of another file.
if(NOT CMAKE_UNITY_BUILD)
    set(shadow_warning -Wshadow)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(shadow_warning -Wshadow=local)
endif()

# For our own code only.
add_library(slosh_warnings INTERFACE)
target_compile_options(slosh_warnings INTERFACE
    -Wall -Wextra -Wpedantic ${shadow_warning} -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    $<$<BOOL:${SLOSH_WERROR}>:-Werror>)
