# The libraries that toolchain.py has built, under the names that pkg-config gives them on Linux.

# windfall_cross_library(TARGET NAME...): each library comes before those that it needs.
function(windfall_cross_library target)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${QT6_INSTALL_PREFIX}/include)
    list(TRANSFORM ARGN REPLACE ".+" "${QT6_INSTALL_PREFIX}/lib/lib\\0.a" OUTPUT_VARIABLE files)
    target_link_libraries(${target} INTERFACE ${files})
endfunction()

windfall_cross_library(PkgConfig::libzip zip z)
windfall_cross_library(GIF::GIF gif)
if(WIN32)
    windfall_cross_library(PkgConfig::lame mp3lame.dll)
    windfall_cross_library(PkgConfig::mpg123 mpg123.dll)
    windfall_cross_library(PkgConfig::sndfile sndfile.dll)
else()
    add_library(Iconv::Iconv INTERFACE IMPORTED) # It is part of the C library.
    windfall_cross_library(PkgConfig::lame mp3lame)
    windfall_cross_library(PkgConfig::mpg123 mpg123)
    windfall_cross_library(PkgConfig::sndfile sndfile FLAC vorbisenc vorbis opus ogg mpg123 mp3lame)
    windfall_cross_library(windfall_webp_plugin qwebp webpdemux webpmux webp sharpyuv)
    file(CONFIGURE OUTPUT import_webp.cpp CONTENT "#include <QtPlugin>\nQ_IMPORT_PLUGIN(QWebpPlugin)\n")
    target_sources(windfall_webp_plugin INTERFACE ${PROJECT_BINARY_DIR}/import_webp.cpp)
endif()
