target_sources(windfall_projects PRIVATE
    form_decoder.cpp
    media_converter.cpp
    object_table.cpp
    sb_converter.cpp
    script_rewriter.cpp
    sound_decoder.cpp)
