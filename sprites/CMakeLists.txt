windfall_library(sprites KIND gui
    SOURCES
        asset.cpp
        bubble_painter.cpp
        colour.cpp
        effects.cpp
        figure.cpp
        layers.cpp
        outline.cpp
        pen.cpp
        picture.cpp
        placement.cpp
        project.cpp
        raster.cpp
        stage_painter.cpp
        touching.cpp
        touching_colour.cpp
        world.cpp
        world_edits.cpp
    PUBLIC windfall_blocks Qt6::Gui)

add_subdirectory(audio)
add_subdirectory(svg)

# GCC 12's vectoriser drops the rounding from a pair of double-to-float-to-double casts, and
# Placement needs that rounding.
target_compile_options(windfall_sprites PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
