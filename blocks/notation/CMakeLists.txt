target_sources(windfall_blocks PRIVATE
    block_reader.cpp
    block_reader_names.cpp
    block_writer.cpp
    custom_blocks.cpp
    notice.cpp
    phrasebook.cpp
    reader.cpp
    run_on.cpp
    scanned_text.cpp
    symbols.cpp
    syntax.cpp
    text_encoding.cpp
    tidy.cpp
    writer.cpp)
