# One folder for each part of the product. `support` holds what their tests share.
file(GLOB folder_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder_list IN LISTS folder_lists)
    cmake_path(GET folder_list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
