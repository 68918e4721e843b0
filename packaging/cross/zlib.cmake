# Stands in for zlib's own CMakeLists.txt, which names a folder that Debian leaves out.
cmake_minimum_required(VERSION 3.25)
project(zlib C)

add_library(z STATIC adler32.c compress.c crc32.c deflate.c infback.c inffast.c inflate.c inftrees.c trees.c
    uncompr.c zutil.c)
install(TARGETS z)
install(FILES zlib.h zconf.h TYPE INCLUDE)
