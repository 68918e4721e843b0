windfall_library(classroom KIND widgets
    SOURCES
        authoring/author_bar.cpp
        authoring/draft.cpp
        authoring/instructions_dialog.cpp
        authoring/step_editor.cpp
        authoring/step_list.cpp
        classroom.cpp
        course_card.cpp
        exercise_list.cpp
        lesson.cpp
        lesson_panel.cpp
        lesson_steps.cpp
        marking/class_list.cpp
        marking/class_marking.cpp
        marking/marking_window.cpp
        marking/review_pane.cpp
        marking/run_viewer.cpp
        marking/script_viewer.cpp
        panel_widgets.cpp
        step_view.cpp
        teacher_password.cpp
        who_dialog.cpp
        worksheet.cpp
    PUBLIC windfall_editor windfall_exercises windfall_stage windfall_work)
windfall_icons(classroom)
