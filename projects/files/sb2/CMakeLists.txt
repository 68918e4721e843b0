target_sources(windfall_projects PRIVATE
    asset_converter.cpp
    block_table.cpp
    names.cpp
    sb2_reader.cpp
    script_converter.cpp)
