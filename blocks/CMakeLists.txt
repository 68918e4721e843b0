# Apart from the rest, since every run goes through them.
windfall_library(values KIND engine
    SOURCES
        number_text.cpp
        value.cpp
        value_list.cpp
    PUBLIC Qt6::Core
    PRIVATE double-conversion::double-conversion)

windfall_library(blocks KIND gui
    SOURCES
        catalogue.cpp
        script.cpp
    PUBLIC windfall_values
    PRIVATE Iconv::Iconv)

add_subdirectory(categories)
add_subdirectory(edits)
add_subdirectory(language)
add_subdirectory(notation)
