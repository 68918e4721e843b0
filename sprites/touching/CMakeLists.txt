target_sources(windfall_sprites PRIVATE
    convex_hull.cpp
    figure.cpp
    touching.cpp
    touching_colour.cpp)
