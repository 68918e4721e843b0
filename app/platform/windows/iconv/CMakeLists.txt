# A library by itself, since the lowest folder needs it.
add_library(windfall_iconv STATIC iconv.cpp)
target_include_directories(windfall_iconv INTERFACE .)
target_link_libraries(windfall_iconv PRIVATE Qt6::Core)
add_library(Iconv::Iconv ALIAS windfall_iconv)
