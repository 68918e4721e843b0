# The icon, version and manifest of the programs, and the target `packages`, which lays out what a school gets.

set(WINDFALL_PACKAGES ${PROJECT_BINARY_DIR}/packages CACHE PATH "Where the folder, its zip and the installer go")
set(here ${CMAKE_CURRENT_LIST_DIR})
enable_language(RC)

set(icon_svg ${PROJECT_SOURCE_DIR}/projects/bundled/library/icon.svg)
set(file_types ${PROJECT_SOURCE_DIR}/packaging/linux/windfall.xml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon_svg} ${file_types} ${here}/resources.py)
execute_process(COMMAND ${here}/resources.py ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

function(windfall_describe target file_name description)
    configure_file(${here}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/${target}.rc)
endfunction()

windfall_describe(windfall windfall.exe "Windfall command line")
windfall_describe(windfall-editor windfall-editor.exe "Windfall")

add_custom_target(packages
    COMMAND ${here}/make_packages.py ${PROJECT_VERSION} ${PROJECT_BINARY_DIR} ${QT6_INSTALL_PREFIX} ${WINDFALL_PACKAGES}
    DEPENDS windfall windfall-editor
    VERBATIM)
