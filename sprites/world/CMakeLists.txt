target_sources(windfall_sprites PRIVATE
    layers.cpp
    pen.cpp
    placement.cpp
    world.cpp
    world_edits.cpp)
