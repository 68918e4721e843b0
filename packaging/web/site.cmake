# How the program is linked for a browser, and the target `site`, which lays out the folder that a teacher hosts.

set(WINDFALL_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the site goes")

# The page makes the memory, and so sets its limit. Qt asks for a stack of 5 MB.
function(windfall_link_for_browser target)
    target_link_libraries(${target} PRIVATE windfall_webp_plugin)
    target_link_options(${target} PRIVATE
        -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sIMPORTED_MEMORY -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB
        -sEXPORTED_RUNTIME_METHODS=UTF16ToString,stringToUTF16,JSEvents,specialHTMLTargets,callMain)
endfunction()

windfall_link_for_browser(windfall)
target_link_options(windfall PRIVATE -sENVIRONMENT=web,worker)

add_custom_target(site
    COMMAND ${CMAKE_CURRENT_LIST_DIR}/make_site.py ${PROJECT_BINARY_DIR} ${QT6_INSTALL_PREFIX}/notices ${WINDFALL_SITE}
    DEPENDS windfall
    VERBATIM)
