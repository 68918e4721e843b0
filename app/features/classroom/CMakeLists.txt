windfall_library(classroom KIND widgets
    SOURCES
        author_bar.cpp
        class_table.cpp
        classroom.cpp
        draft.cpp
        exercise_list.cpp
        instructions_dialog.cpp
        lesson.cpp
        lesson_panel.cpp
        marking_window.cpp
        panel_widgets.cpp
    PUBLIC windfall_exercises windfall_work)
windfall_icons(classroom)
