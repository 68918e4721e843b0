windfall_library(assets KIND widgets
    SOURCES
        asset_files.cpp
        asset_list.cpp
        asset_tiles.cpp
        costume_import.cpp
        library_dialog.cpp
        tile_view.cpp
    PUBLIC windfall_projects windfall_ui)
