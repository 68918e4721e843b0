windfall_library(sound KIND widgets
    SOURCES
        record_dialog.cpp
        sound_editor.cpp
        sound_tile.cpp
        sound_worker.cpp
        sounds_tab.cpp
        speaker.cpp
        waveform.cpp
        waveform_view.cpp
    PUBLIC windfall_assets windfall_document)
windfall_icons(sound)
