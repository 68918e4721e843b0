windfall_library(window KIND widgets
    SOURCES
        backpack/backpack_panel.cpp
        backpack/deliveries.cpp
        classroom_controller.cpp
        coach_panel.cpp
        files/file_commands.cpp
        files/project_notices.cpp
        gallery/example_card.cpp
        gallery/gallery.cpp
        gif/gif_commands.cpp
        gif/gif_dialog.cpp
        help/help_dialogs.cpp
        help/manual_dialog.cpp
        lab_controller.cpp
        late_fonts.cpp
        learner_commands.cpp
        main_window.cpp
        notes_panel.cpp
        panels/panel_plan.cpp
        panels/panel_sizer.cpp
        panels/reading_band.cpp
        preferences.cpp
        restore/restore_commands.cpp
        restore/restore_list.cpp
        restore/work_keeper.cpp
        run_editor.cpp
        step_watcher.cpp
        top_bar.cpp
        translations.cpp
        undo_guide.cpp
        view_state.cpp
        workbench.cpp
    PUBLIC windfall_classroom windfall_editor windfall_lab windfall_paint windfall_sound windfall_stage)
windfall_icons(window)

# Every .ts file in app/ui/translations, and Qt's own words in those languages, such as "Cancel".
file(GLOB translation_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/ui/translations/*.ts)
set(translation_folder ${PROJECT_BINARY_DIR}/translations)
set_source_files_properties(${translation_sources} PROPERTIES OUTPUT_LOCATION ${translation_folder})
qt_add_translation(translations ${translation_sources} OPTIONS -silent)
find_path(qt_translations qtbase_zh_TW.qm PATHS /usr/share/qt6/translations ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
list(TRANSFORM translation_sources REPLACE ".*/windfall_(.*)\\.ts" "qtbase_\\1.qm" OUTPUT_VARIABLE qt_words)
foreach(file IN LISTS qt_words)
    configure_file(${qt_translations}/${file} ${translation_folder}/${file} COPYONLY)
    list(APPEND translations ${translation_folder}/${file})
endforeach()
if(EMSCRIPTEN)
    # A page fetches only those of its language.
    target_sources(windfall_window PRIVATE ${translations})
else()
    qt_add_resources(windfall_window translations PREFIX /translations BASE ${translation_folder} FILES ${translations})
endif()

# Brings those files up to date with the texts in the code. It is never part of a build.
set(lupdate_arguments -locations none -no-obsolete -extensions cpp,h -I . blocks sprites interpreter projects app)
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${lupdate_arguments} -ts ${translation_sources}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
set_target_properties(update_translations PROPERTIES LUPDATE_ARGUMENTS "${lupdate_arguments}")
