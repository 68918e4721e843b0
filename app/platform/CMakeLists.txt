# The headers here are the seams. What stands behind each is one file in the folder of its systems.
windfall_library(platform KIND widgets
    SOURCES
        marker.cpp
        marking_job.cpp
    PUBLIC windfall_exercises Qt6::Widgets)

if(EMSCRIPTEN)
    set(system_folders browser)
    target_link_libraries(windfall_platform PRIVATE Qt6::CorePrivate Qt6::GuiPrivate embind)
    # So that font_supply.cpp sees every text that is shown.
    target_link_options(windfall_platform INTERFACE LINKER:--wrap=hb_buffer_add_utf16)
elseif(WIN32)
    set(system_folders desktop windows)
    add_subdirectory(windows/iconv)
    target_link_libraries(windfall_platform PRIVATE winmm)
else()
    set(system_folders desktop linux)
    # Not by pkg-config, whose needless -D_REENTRANT would rule out the precompiled header.
    find_library(pulse_library pulse REQUIRED)
    target_link_libraries(windfall_platform PRIVATE ${pulse_library})
endif()

foreach(folder IN LISTS system_folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(windfall_platform PRIVATE ${sources})
endforeach()
