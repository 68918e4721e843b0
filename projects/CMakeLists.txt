windfall_library(projects KIND gui
    SOURCES
        files/disk.cpp
        files/file_names.cpp
        files/html.cpp
        files/monitor_place.cpp
        files/normalise.cpp
        files/open_project.cpp
        files/parcel.cpp
        files/project_file.cpp
        files/project_warnings.cpp
        files/references.cpp
    PUBLIC windfall_interpreter
    PRIVATE PkgConfig::libzip)

add_subdirectory(bundled/examples)
add_subdirectory(bundled/library)
add_subdirectory(bundled/manual)
add_subdirectory(classroom)
add_subdirectory(coach)
add_subdirectory(files/sb)
add_subdirectory(files/sb2)
add_subdirectory(files/sb3)
add_subdirectory(files/storage)
add_subdirectory(files/text)
add_subdirectory(headless)
add_subdirectory(lab)
add_subdirectory(restore)
