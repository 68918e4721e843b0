add_compile_definitions(RESTORE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

windfall_test(restore_window_test windfall_window)
windfall_test(folder_store_test windfall_platform)
