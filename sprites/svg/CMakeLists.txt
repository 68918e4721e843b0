target_sources(windfall_sprites PRIVATE svg_drawing.cpp)
target_link_libraries(windfall_sprites PRIVATE Qt6::Svg Qt6::Xml)
