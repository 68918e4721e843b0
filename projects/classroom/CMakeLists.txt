windfall_library(exercises KIND gui
    SOURCES
        authoring.cpp
        block_pattern.cpp
        bundled_exercises.cpp
        checks/casting.cpp
        checks/check_blocks.cpp
        checks/check_commands.cpp
        checks/check_reporters.cpp
        checks/checker.cpp
        checks/examination.cpp
        checks/live_checks.cpp
        checks/miss_text.cpp
        checks/ready_made/bouncing.cpp
        checks/ready_made/fall.cpp
        checks/ready_made/falling.cpp
        checks/ready_made/jumping.cpp
        checks/ready_made/landing.cpp
        checks/ready_made/orbiting.cpp
        checks/ready_made/raining.cpp
        checks/ready_made/situation.cpp
        checks/ready_made/staying.cpp
        checks/scheme.cpp
        checks/silhouette.cpp
        checks/trial.cpp
        checks/verdict.cpp
        course.cpp
        exercise.cpp
        exercise_file.cpp
        hand_in.cpp
        learners.cpp
        marking/class_folder.cpp
        marking/class_layout.cpp
        marking/gradebook.cpp
        marking/person_name.cpp
        marking/reports.cpp
        marking/roster.cpp
        marking/submissions.cpp
        marking/teachers_notes.cpp
        progress.cpp
        step.cpp
        teacher_lock.cpp
        variations.cpp
    PUBLIC windfall_projects)

set(bundled ${PROJECT_SOURCE_DIR}/projects/bundled/exercises)
file(GLOB_RECURSE exercise_files CONFIGURE_DEPENDS ${bundled}/*)
qt_add_resources(windfall_exercises exercises PREFIX /exercises BASE ${bundled} FILES ${exercise_files})
