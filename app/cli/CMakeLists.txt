windfall_library(cli KIND widgets
    SOURCES
        advise_command.cpp
        command_line.cpp
        console.cpp
        convert_command.cpp
        examples_command.cpp
        exercises_command.cpp
        fit_command.cpp
        mark_command.cpp
        output_file.cpp
        output_guard.cpp
        run_command.cpp
        shared_options.cpp
    PUBLIC windfall_exercises windfall_platform)
