target_sources(windfall_projects PRIVATE
    boolean_cast.cpp
    monitors.cpp
    sb3_reader.cpp
    sb3_writer.cpp
    scratch_fit.cpp
    script_reader.cpp
    script_writer.cpp
    xml_letters.cpp)
