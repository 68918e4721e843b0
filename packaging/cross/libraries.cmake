# The static libraries that toolchain.py has built, under the names that pkg-config gives them on Linux.

# windfall_static_library(TARGET NAME...): each library comes before those that it needs.
function(windfall_static_library target)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${QT6_INSTALL_PREFIX}/include)
    list(TRANSFORM ARGN REPLACE ".+" "${QT6_INSTALL_PREFIX}/lib/lib\\0.a" OUTPUT_VARIABLE files)
    target_link_libraries(${target} INTERFACE ${files})
endfunction()

windfall_static_library(PkgConfig::lame mp3lame)
windfall_static_library(PkgConfig::libzip zip z)
windfall_static_library(PkgConfig::sndfile sndfile FLAC vorbisenc vorbis opus ogg mpg123 mp3lame)

windfall_static_library(windfall_webp_plugin qwebp webpdemux webpmux webp sharpyuv)
file(CONFIGURE OUTPUT import_webp.cpp CONTENT "#include <QtPlugin>\nQ_IMPORT_PLUGIN(QWebpPlugin)\n")
target_sources(windfall_webp_plugin INTERFACE ${PROJECT_BINARY_DIR}/import_webp.cpp)
