# `windfall run` as WebAssembly. `run-in-node` starts the first with this computer's files, and the benchmark
# starts the second in a page.
add_subdirectory(${PROJECT_SOURCE_DIR}/app/cli app/cli EXCLUDE_FROM_ALL)
foreach(program windfall_node windfall_in_page)
    add_executable(${program} EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/run_in_node.cpp
        app/platform/desktop/saving.cpp app/platform/linux/disk.cpp)
    target_compile_definitions(${program} PRIVATE WINDFALL_BUILD_DIR="${PROJECT_BINARY_DIR}")
    target_link_libraries(${program} PRIVATE windfall_cli windfall_window)
    windfall_set_code_kind(${program} widgets)
    windfall_link_for_browser(${program})
    set_target_properties(${program} PROPERTIES SUFFIX .mjs)
endforeach()
target_link_options(windfall_node PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS)
target_link_options(windfall_in_page PRIVATE -O1 -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS,callMain)
