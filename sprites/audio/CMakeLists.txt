target_sources(windfall_sprites PRIVATE
    instruments.cpp
    mixer.cpp
    sound_edits.cpp
    sound_file.cpp
    sound_recipe.cpp
    tone.cpp
    voices.cpp)
target_link_libraries(windfall_sprites PRIVATE PkgConfig::sndfile)
