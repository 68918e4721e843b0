target_sources(windfall_sprites PRIVATE
    sound_file.cpp
    sound_recipe.cpp
    tone.cpp)
target_link_libraries(windfall_sprites PRIVATE PkgConfig::sndfile)
