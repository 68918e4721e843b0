target_sources(windfall_sprites PRIVATE
    bitmap_reader.cpp
    bubble_painter.cpp
    colour.cpp
    effects.cpp
    painted_picture.cpp
    picture.cpp
    raster.cpp
    stage_painter.cpp)
