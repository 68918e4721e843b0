target_sources(windfall_projects PRIVATE
    cell_number.cpp
    data_headings.cpp
    data_table.cpp
    experiment.cpp
    notebook.cpp
    notebook_file.cpp
    real_data.cpp)
