windfall_library(blocks KIND engine
    SOURCES
        catalogue.cpp
        number_text.cpp
        script.cpp
        value.cpp
    PUBLIC Qt6::Core
    PRIVATE double-conversion::double-conversion)

add_subdirectory(categories)
add_subdirectory(edits)
add_subdirectory(language)
add_subdirectory(notation)
