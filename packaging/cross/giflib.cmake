# GIFLIB has no CMake build of its own. Only its writer is needed.
cmake_minimum_required(VERSION 3.25)
project(giflib C)

add_library(gif egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c )
install(TARGETS gif)
install(FILES gif_lib.h DESTINATION include)
