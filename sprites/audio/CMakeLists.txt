target_sources(windfall_sprites PRIVATE
    instruments.cpp
    mixer.cpp
    mp3_encoder.cpp
    sound_draft.cpp
    sound_edits.cpp
    sound_file.cpp
    sound_reader.cpp
    sound_recipe.cpp
    tone.cpp
    voices.cpp)
target_link_libraries(windfall_sprites PRIVATE PkgConfig::lame PkgConfig::sndfile)
