windfall_library(work KIND widgets
    SOURCES
        session.cpp
        work.cpp
    PUBLIC windfall_document windfall_ui)
