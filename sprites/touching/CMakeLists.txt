target_sources(windfall_sprites PRIVATE
    convex_hull.cpp
    figure.cpp
    figure_strip.cpp
    solid_mask.cpp
    touching.cpp
    touching_colour.cpp)
