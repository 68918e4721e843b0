cmake_minimum_required(VERSION 3.25)
project(Windfall VERSION 1.0.0 DESCRIPTION "Scratch studio for finding out how gravity works" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(WINDFALL_CHECKED "Build for the tests: with Qt's assertions and bounds checks, and quick to compile" OFF)
option(WINDFALL_SANITIZE "Build with Clang's address and undefined-behaviour sanitizers, and for libFuzzer" OFF)

set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF) # Debian's Qt would leave the plug-ins out of a static build.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets LinguistTools)
find_package(double-conversion REQUIRED)
if(CMAKE_CROSSCOMPILING)
    include(packaging/cross/libraries.cmake)
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(lame REQUIRED IMPORTED_TARGET lame)
    pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
    pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
endif()

include(cmake/targets.cmake)

# Each folder may use only those above it.
add_subdirectory(blocks)
add_subdirectory(sprites)
add_subdirectory(interpreter)
add_subdirectory(projects)
add_subdirectory(app)

if(EMSCRIPTEN)
    include(packaging/web/site.cmake)
    include(tests/browser/node_program.cmake)
    return()
endif()

include(packaging/linux/package.cmake)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
