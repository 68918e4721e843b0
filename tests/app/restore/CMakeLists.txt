add_compile_definitions(RESTORE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

windfall_test(restore_window_test windfall_window)
windfall_test(killed_editor_test windfall_window)
