# LAME has no CMake build of its own. libsndfile reads MP3 only if it can write it too.
cmake_minimum_required(VERSION 3.25)
project(lame C)

file(GLOB sources libmp3lame/*.c)
add_library(mp3lame ${sources})
target_include_directories(mp3lame PRIVATE include)
target_compile_definitions(mp3lame PRIVATE STDC_HEADERS HAVE_STDINT_H ieee754_float32_t=float)
install(TARGETS mp3lame)
install(FILES include/lame.h DESTINATION include/lame)
