target_sources(windfall_projects PRIVATE manual.cpp)
qt_add_resources(windfall_projects manual PREFIX /manual FILES manual.json)
