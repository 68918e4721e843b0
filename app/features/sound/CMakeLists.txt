windfall_library(sound KIND widgets
    SOURCES
        microphone.cpp
        record_dialog.cpp
        sound_editor.cpp
        sounds_tab.cpp
        speaker.cpp
        waveform.cpp
        waveform_view.cpp
    PUBLIC windfall_assets windfall_document
    PRIVATE Qt6::Multimedia)
windfall_icons(sound)
