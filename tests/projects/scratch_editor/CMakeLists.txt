windfall_test(scratch_fit_test windfall_projects)

# For the script `run`, which is not part of the default test run since it needs Node and the network.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    windfall_benchmark(list_opcodes windfall_blocks)
    add_library(keep_archives MODULE keep_archives.cpp)
    target_link_libraries(keep_archives PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(keep_archives PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
