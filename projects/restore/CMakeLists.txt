target_sources(windfall_projects PRIVATE
    restore_store.cpp
    restore_writer.cpp)
