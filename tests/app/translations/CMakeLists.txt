windfall_test(language_switch_test windfall_window windfall_editor_driver)
target_compile_definitions(language_switch_test PRIVATE WINDFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(language_switch_test windfall)

if(CMAKE_CROSSCOMPILING) # The rest starts this computer's lupdate.
    return()
endif()
windfall_test(translation_files_test windfall_blocks)
get_target_property(lupdate_arguments update_translations LUPDATE_ARGUMENTS)
list(JOIN lupdate_arguments " " lupdate_arguments)
target_compile_definitions(translation_files_test PRIVATE WINDFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    WINDFALL_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" WINDFALL_LUPDATE_ARGUMENTS="${lupdate_arguments}")
