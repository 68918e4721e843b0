target_sources(windfall_projects PRIVATE
    monitors.cpp
    sb3_reader.cpp
    sb3_writer.cpp
    script_reader.cpp
    script_writer.cpp)
