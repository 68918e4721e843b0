target_sources(windfall_blocks PRIVATE
    block_language.cpp
    interface_language.cpp
    label.cpp)

# Adding a language is adding its file.
file(GLOB language_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json)
qt_add_resources(windfall_blocks block_languages PREFIX /block-languages FILES ${language_files})
