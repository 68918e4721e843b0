windfall_library(document KIND widgets
    SOURCES
        clock.cpp
        document.cpp
        player.cpp
        renaming.cpp
        undo_stack.cpp
    PUBLIC windfall_projects windfall_interpreter Qt6::Widgets)
