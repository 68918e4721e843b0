target_sources(windfall_projects PRIVATE
    headless_run.cpp
    input_script.cpp
    state_line.cpp)
