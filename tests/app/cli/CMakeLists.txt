add_compile_definitions(MAN_PAGE="${host_drive}${PROJECT_SOURCE_DIR}/packaging/linux/windfall.1")

windfall_test(command_line_test windfall_cli)
