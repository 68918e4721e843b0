windfall_library(sound KIND widgets
    SOURCES
        speaker.cpp
    PUBLIC windfall_sprites
    PRIVATE Qt6::Multimedia)
