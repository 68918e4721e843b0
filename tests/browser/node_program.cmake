# `windfall run` as WebAssembly, with this computer's files. `run-in-node` starts it.
add_subdirectory(${PROJECT_SOURCE_DIR}/app/cli app/cli EXCLUDE_FROM_ALL)
add_executable(windfall_node EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/run_in_node.cpp
    app/platform/desktop/saving.cpp app/platform/linux/disk.cpp)
target_compile_definitions(windfall_node PRIVATE WINDFALL_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(windfall_node PRIVATE windfall_cli windfall_window)
windfall_set_code_kind(windfall_node widgets)
windfall_link_for_browser(windfall_node)
target_link_options(windfall_node PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS)
set_target_properties(windfall_node PROPERTIES SUFFIX .mjs)
