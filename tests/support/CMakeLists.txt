windfall_library(editor_driver KIND test SOURCES editor_driver.cpp PUBLIC windfall_editor)
windfall_library(paint_rig KIND test SOURCES paint_rig.cpp PUBLIC windfall_paint)
windfall_library(playthrough KIND test SOURCES playthrough.cpp PUBLIC windfall_projects windfall_interpreter)
windfall_library(random_project KIND test
    SOURCES engine_comparison.cpp hot_scripts.cpp opcode_pool.cpp random_project.cpp random_scripts.cpp
    PUBLIC windfall_projects)
