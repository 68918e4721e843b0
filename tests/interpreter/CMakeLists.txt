windfall_test(behaviour_test windfall_projects)
file(GLOB cases CONFIGURE_DEPENDS cases/*.txt)
qt_add_resources(behaviour_test behaviour_cases BASE ${CMAKE_CURRENT_SOURCE_DIR} PREFIX / FILES ${cases})

windfall_test(live_run_test windfall_projects)
windfall_test(timeline_test windfall_projects windfall_random_project)
windfall_test(drawing_test windfall_projects)
windfall_test(run_limits_test windfall_projects)
