add_compile_definitions(CLASSROOM_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}/projects/classroom"
    WINDFALL_PROGRAM="$<TARGET_FILE:windfall>")

if(WIN32)
    set(CMAKE_CROSSCOMPILING_EMULATOR wine)
    set(host_drive Z:) # For the paths of a test that changes its working folder.
    file(CREATE_LINK ../fonts ${PROJECT_BINARY_DIR}/tests/fonts SYMBOLIC) # A program finds them beside itself.
endif()

# One folder for each folder of the product. `support` holds what their tests share.
file(GLOB folder_lists CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
foreach(folder_list IN LISTS folder_lists)
    cmake_path(GET folder_list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
