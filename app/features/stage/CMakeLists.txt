windfall_library(stage KIND widgets
    SOURCES
        answer_box.cpp
        key_pad.cpp
        monitors/column_dialog.cpp
        monitors/list_file.cpp
        monitors/list_monitor.cpp
        monitors/monitor_layer.cpp
        monitors/monitor_text.cpp
        monitors/monitor_view.cpp
        monitors/slider_range_dialog.cpp
        monitors/value_monitor.cpp
        project_keys.cpp
        sprites/sprite_chooser.cpp
        sprites/sprite_commands.cpp
        sprites/sprite_fields.cpp
        sprites/sprite_pane.cpp
        stage_canvas.cpp
        stage_panel.cpp
        stage_view.cpp
    PUBLIC windfall_assets windfall_document windfall_ui)
windfall_icons(stage)
