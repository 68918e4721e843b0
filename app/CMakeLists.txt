add_subdirectory(theme)
add_subdirectory(assets)
add_subdirectory(cli)

add_executable(windfall main.cpp)
target_compile_definitions(windfall PRIVATE WINDFALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(windfall PRIVATE windfall_cli)
windfall_set_code_kind(windfall gui)
set_target_properties(windfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
