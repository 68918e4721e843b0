windfall_library(projects KIND gui
    SOURCES
        any_project.cpp
        disk.cpp
        project_file.cpp
        references.cpp
        settling.cpp
        shortcomings.cpp
    PUBLIC windfall_interpreter
    PRIVATE PkgConfig::libzip)

add_subdirectory(examples)
add_subdirectory(exercises)
add_subdirectory(library)
add_subdirectory(headless)
add_subdirectory(measuring)
add_subdirectory(restore)
add_subdirectory(sb2)
add_subdirectory(sb3)
add_subdirectory(storage)
add_subdirectory(text)
