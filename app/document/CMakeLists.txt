windfall_library(document KIND widgets
    SOURCES
        document.cpp
        player.cpp
        renaming.cpp
    PUBLIC windfall_projects windfall_interpreter Qt6::Widgets)
