windfall_library(sprites KIND engine
    SOURCES
        model/asset.cpp
        model/mentions.cpp
        model/old_versions.cpp
        model/project.cpp
        model/reserved_names.cpp
        model/scope.cpp
        model/unique_ids.cpp
    PUBLIC windfall_blocks Qt6::Gui)

add_subdirectory(audio)
add_subdirectory(drawing)
add_subdirectory(svg)
add_subdirectory(touching)
add_subdirectory(world)

# GCC 12's vectoriser drops the rounding from a pair of double-to-float-to-double casts, and
# Placement needs that rounding.
target_compile_options(windfall_sprites PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
