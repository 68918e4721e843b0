target_sources(windfall_projects PRIVATE library.cpp localised_text.cpp)

file(GLOB_RECURSE library_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.svg)
qt_add_resources(windfall_projects library PREFIX /library FILES ${library_files})
