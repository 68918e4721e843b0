target_sources(windfall_sprites PRIVATE
    bitmap_reader.cpp
    bubble_painter.cpp
    card_quad.cpp
    card_sampler.cpp
    colour.cpp
    effects.cpp
    fonts.cpp
    gif_encoder.cpp
    painted_picture.cpp
    picture.cpp
    quantiser.cpp
    raster.cpp
    stage_painter.cpp)

target_link_libraries(windfall_sprites PRIVATE GIF::GIF)

include(fonts.cmake)
