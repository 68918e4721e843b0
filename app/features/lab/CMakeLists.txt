windfall_library(lab KIND widgets
    SOURCES
        advice_bar.cpp
        dialogs/data_dialog.cpp
        dialogs/data_import.cpp
        dialogs/data_rows.cpp
        dialogs/energy_dialog.cpp
        dialogs/experiment_dialog.cpp
        dialogs/lab_form.cpp
        dialogs/report_dialog.cpp
        experiment_job.cpp
        lab.cpp
        lab_panel.cpp
        lab_runs.cpp
        lab_watches.cpp
        more_menu.cpp
        motion_overlay.cpp
        plot/advice.cpp
        plot/axis.cpp
        plot/chart_painter.cpp
        plot/data_placing.cpp
        plot/fit_reading.cpp
        plot/plot.cpp
        plot/plot_gestures.cpp
        plot/plot_legend.cpp
        plot/plot_marks.cpp
        plot/plot_view.cpp
        plot/time_window.cpp
        plot/traces.cpp
        readings.cpp
        recorder.cpp
        report/lab_report.cpp
        report/plot_export.cpp
        timeline_strip.cpp
        watch_menu.cpp
    PUBLIC windfall_document windfall_ui
    PRIVATE windfall_editor)
windfall_icons(lab)
