windfall_library(lab KIND widgets
    SOURCES
        axis.cpp
        chart_painter.cpp
        lab.cpp
        lab_panel.cpp
        motion_overlay.cpp
        plot.cpp
        plot_export.cpp
        plot_legend.cpp
        plot_marks.cpp
        plot_view.cpp
        readings.cpp
        recorder.cpp
        timeline_strip.cpp
        watch_menu.cpp
    PUBLIC windfall_document windfall_ui)
windfall_icons(lab)
