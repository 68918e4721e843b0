target_sources(windfall_sprites PRIVATE
    bitmap_reader.cpp
    bubble_painter.cpp
    colour.cpp
    effects.cpp
    fonts.cpp
    painted_picture.cpp
    picture.cpp
    raster.cpp
    stage_painter.cpp)

include(fonts.cmake)
