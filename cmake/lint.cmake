# Most of clang-tidy's time goes on the libraries' headers, and it pays that again for each unit. So this joins the
# sources of all the targets in the current folder into a few units, which are only read and never compiled.
function(add_lint_units name files_per_unit)
    if(NOT SLOSH_LINT)
        return()
    endif()
    get_directory_property(targets BUILDSYSTEM_TARGETS)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL)
    list(FILTER targets EXCLUDE REGEX "^fuzz_(path_data|replay)$")  # They have the source of fuzz_level.
    foreach(target ${targets})
        get_property(sources TARGET ${target} PROPERTY SOURCES)
        list(FILTER sources INCLUDE REGEX "[.]cpp$")
        target_sources(${name} PRIVATE ${sources})
        foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS LINK_LIBRARIES)
            get_property(values TARGET ${target} PROPERTY ${property})
            set_property(TARGET ${name} APPEND PROPERTY ${property} ${values})
        endforeach()
    endforeach()
    # Each program's `main` gets a name of its own.
    set_target_properties(${name} PROPERTIES
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${files_per_unit} UNITY_BUILD_UNIQUE_ID main)
endfunction()
