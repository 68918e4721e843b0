windfall_library(readers KIND test
    SOURCES readers.cpp seeds.cpp
    PUBLIC windfall_exercises windfall_paint windfall_random_project)
target_compile_definitions(windfall_readers PRIVATE FUZZING_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

windfall_test(readers_test windfall_readers)

# It is always compiled, so that it stays in step, but only Clang can link it.
windfall_library(fuzzer_entry KIND test SOURCES fuzzer.cpp PUBLIC windfall_readers)
if(WINDFALL_SANITIZE)
    add_executable(fuzzer $<TARGET_OBJECTS:windfall_fuzzer_entry>)
    target_link_libraries(fuzzer PRIVATE windfall_readers -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
