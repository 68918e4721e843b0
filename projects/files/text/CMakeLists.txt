target_sources(windfall_projects PRIVATE
    binding.cpp
    declaration.cpp
    paste.cpp
    plain_art.cpp
    project_folder.cpp
    project_text_reader.cpp
    project_text_writer.cpp
    text_size.cpp)
