target_sources(windfall_sprites PRIVATE
    aac_length.cpp
    instruments.cpp
    mixer.cpp
    mp3_decoder.cpp
    mp3_encoder.cpp
    sndfile_decoder.cpp
    sound_draft.cpp
    sound_edits.cpp
    sound_file.cpp
    sound_reader.cpp
    sound_recipe.cpp
    tone.cpp
    voices.cpp
    wav_chunks.cpp
    webm_opus.cpp)
target_link_libraries(windfall_sprites PRIVATE PkgConfig::lame PkgConfig::mpg123 PkgConfig::sndfile)
