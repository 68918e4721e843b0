windfall_test(coach_test windfall_exercises)
target_compile_definitions(coach_test PRIVATE KINDS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/kinds")
