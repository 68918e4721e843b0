windfall_library(exercises KIND gui
    SOURCES
        authoring.cpp
        bundled_exercises.cpp
        checks/check_blocks.cpp
        checks/check_commands.cpp
        checks/check_reporters.cpp
        checks/checker.cpp
        checks/examination.cpp
        checks/silhouette.cpp
        checks/trial.cpp
        checks/verdict.cpp
        exercise.cpp
        exercise_file.cpp
        marking/class_folder.cpp
        marking/reports.cpp
        marking/submissions.cpp
        progress.cpp
    PUBLIC windfall_projects)

set(bundled ${PROJECT_SOURCE_DIR}/projects/bundled/exercises)
file(GLOB_RECURSE exercise_files CONFIGURE_DEPENDS ${bundled}/*)
qt_add_resources(windfall_exercises exercises PREFIX /exercises BASE ${bundled} FILES ${exercise_files})
