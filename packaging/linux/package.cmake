# What `cmake --install` puts where, and the Debian package that CPack makes of it.

include(GNUInstallDirs)
set(desktop ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS windfall)
install(FILES ${desktop}/windfall.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/windfall.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${desktop}/org.windfall.Windfall.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES projects/bundled/library/icon.svg RENAME windfall.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/windfall.1.gz PATHS ${desktop}/windfall.1
    FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${desktop}/windfall.1)
install(FILES ${PROJECT_BINARY_DIR}/windfall.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

# The manual goes along, for schools that are offline.
set(manual ${CMAKE_INSTALL_DATADIR}/doc/windfall)
install(FILES README.md ${desktop}/copyright DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
install(DIRECTORY projects/bundled/examples DESTINATION ${manual}/projects/bundled FILES_MATCHING PATTERN picture.png)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME windfall)
set(CPACK_PACKAGE_CONTACT "The Windfall project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Learners snap blocks into scripts, run them on a stage, and pause, rewind and
plot any motion. Windfall opens and saves Scratch 3 projects, marks classroom
exercises and works offline.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so no library names them. The fonts decide what a costume's text touches.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6svg6, qt6-image-formats-plugins, \
hicolor-icon-theme, \
fonts-noto-core, fonts-noto-mono, fonts-noto-cjk, fonts-dejavu-core, \
fonts-comic-neue, fonts-kaushanscript, fonts-lobstertwo, fonts-terminus")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info, desktop-file-utils")
include(CPack)
