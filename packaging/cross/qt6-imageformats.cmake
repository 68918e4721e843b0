# Only the plug-in for WebP, which needs nothing but Qt's public interface, and so may be of an older Qt.
cmake_minimum_required(VERSION 3.25)
project(qwebp CXX)

find_package(Qt6 REQUIRED COMPONENTS Gui)
add_library(qwebp src/plugins/imageformats/webp/main.cpp src/plugins/imageformats/webp/qwebphandler.cpp)
set_target_properties(qwebp PROPERTIES AUTOMOC ON)
target_compile_definitions(qwebp PRIVATE QT_PLUGIN $<$<NOT:$<BOOL:${BUILD_SHARED_LIBS}>>:QT_STATICPLUGIN>)
target_include_directories(qwebp PRIVATE ${CMAKE_INSTALL_PREFIX}/include)
target_link_directories(qwebp PRIVATE ${CMAKE_INSTALL_PREFIX}/lib)
target_link_libraries(qwebp PRIVATE Qt6::Gui webpdemux webpmux webp sharpyuv)
install(TARGETS qwebp RUNTIME DESTINATION plugins/imageformats)
