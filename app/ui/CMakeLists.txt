# windfall_icons(LIBRARY) compiles in the SVG files of the calling folder's icons/, where
# themeIcon("LIBRARY/NAME") finds them.
function(windfall_icons library)
    file(GLOB files CONFIGURE_DEPENDS icons/*.svg)
    qt_add_resources(windfall_${library} ${library}_icons PREFIX /icons/${library} BASE icons FILES ${files})
endfunction()

windfall_library(ui KIND widgets
    SOURCES
        colour_picker.cpp
        dialogs.cpp
        file_dialogs.cpp
        fitted_scroller.cpp
        icons.cpp
        notice.cpp
        panel_grip.cpp
        theme.cpp
        touch.cpp
        widgets.cpp
    PUBLIC windfall_platform Qt6::Widgets
    PRIVATE Qt6::Svg)
windfall_icons(ui)
qt_add_resources(windfall_ui theme_style PREFIX /theme FILES style.qss)
