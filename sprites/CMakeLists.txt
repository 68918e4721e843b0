windfall_library(sprites KIND gui
    SOURCES
        asset.cpp
        picture.cpp
        project.cpp
        raster.cpp
    PUBLIC windfall_blocks Qt6::Gui)

add_subdirectory(audio)
add_subdirectory(svg)
