target_sources(windfall_projects PRIVATE
    archive.cpp
    archive_repair.cpp
    json.cpp
    json_parser.cpp
    json_writer.cpp
    loading.cpp
    package.cpp)
