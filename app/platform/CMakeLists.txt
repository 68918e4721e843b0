# The headers here are the seams. What stands behind each is one file in the folder of its systems.
windfall_library(platform KIND widgets PUBLIC windfall_exercises Qt6::Widgets)

# Not by pkg-config, whose needless -D_REENTRANT would rule out the precompiled header.
find_library(pulse_library pulse REQUIRED)
target_link_libraries(windfall_platform PRIVATE ${pulse_library})

set(system_folders desktop linux)
foreach(folder IN LISTS system_folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(windfall_platform PRIVATE ${sources})
endforeach()
