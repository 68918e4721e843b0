target_sources(windfall_blocks PRIVATE
    block_reader.cpp
    block_reader_names.cpp
    block_writer.cpp
    custom_blocks.cpp
    lesson_text.cpp
    notice.cpp
    phrase_index.cpp
    phrasebook.cpp
    reader.cpp
    run_on.cpp
    scanned_text.cpp
    symbols.cpp
    syntax.cpp
    text_encoding.cpp
    text_languages.cpp
    tidy.cpp
    writer.cpp)
