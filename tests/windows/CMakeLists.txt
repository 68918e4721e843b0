# What only Windows has. The script `run` runs these with all the others under Wine.
if(WIN32)
    windfall_test(ended_editor_test windfall_window)
    windfall_test(windows_disk_test windfall_platform)
    windfall_test(package_test windfall_projects)
    target_compile_definitions(package_test PRIVATE WINDFALL_PACKAGES="${WINDFALL_PACKAGES}"
        WINDFALL_VERSION="${PROJECT_VERSION}")
    target_link_libraries(package_test PRIVATE version)
    add_dependencies(package_test packages)
endif()
