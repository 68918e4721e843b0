target_sources(windfall_projects PRIVATE
    csv.cpp
    measurement_table.cpp
    recording.cpp
    series.cpp
    units.cpp
    watch.cpp)
