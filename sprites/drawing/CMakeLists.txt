target_sources(windfall_sprites PRIVATE
    bitmap_reader.cpp
    bubble_painter.cpp
    colour.cpp
    effects.cpp
    picture.cpp
    raster.cpp
    stage_painter.cpp)
