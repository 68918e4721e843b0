# What only Linux has: signals, owners of files, links, and limits that stand in for a full disk.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    windfall_test(killed_editor_test windfall_window)
    windfall_test(linux_disk_test windfall_cli)
endif()
