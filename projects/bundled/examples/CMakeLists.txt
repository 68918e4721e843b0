target_sources(windfall_projects PRIVATE examples.cpp translation.cpp)

file(GLOB_RECURSE example_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    *.json *.png *.svg *.txt)
list(REMOVE_ITEM example_files CMakeLists.txt)
qt_add_resources(windfall_projects examples PREFIX /examples FILES ${example_files})
