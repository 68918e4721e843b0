target_sources(windfall_projects PRIVATE
    backpack.cpp
    restore_store.cpp
    restore_writer.cpp)
