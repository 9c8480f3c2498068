add_executable(man_page man_page.cpp)
set_target_properties(man_page PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(man_page PRIVATE ridgepoint_commands)
add_custom_command(
    OUTPUT ridgepoint.1.gz
    COMMAND man_page < ${CMAKE_CURRENT_SOURCE_DIR}/ridgepoint.1.in > ridgepoint.1
    COMMAND gzip --best --no-name --force ridgepoint.1
    DEPENDS man_page ridgepoint.1.in
    VERBATIM)
add_custom_target(manual DEPENDS ridgepoint.1.gz)
add_dependencies(ridgepoint manual) # so that building the program is enough to install it

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ridgepoint.desktop DESTINATION ${share}/applications)
install(FILES org.ridgepoint.Ridgepoint.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ridgepoint-mime.xml DESTINATION ${share}/mime/packages RENAME ridgepoint.xml)
install(FILES ../resources/icons/ridgepoint.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ridgepoint.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES copyright ../README.md DESTINATION ${share}/doc/ridgepoint OPTIONAL)
install(DIRECTORY ../docs DESTINATION ${share}/doc/ridgepoint)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ridgepoint)
set(CPACK_PACKAGE_CONTACT "The Ridgepoint contributors")
set(CPACK_PACKAGE_DESCRIPTION
"Choose a machine, a model, a precision and optimizations. Ridgepoint shows
whether the training job fits in memory, how long it takes, what limits it,
and what would help. It has a window and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# dpkg-shlibdeps finds the libraries, under this system's names for them. It cannot see plugins and fonts.
# Qt Network's package brings its TLS plugin and OpenSSL, but no certificates.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme, fonts-dejavu-core | fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-nanum | fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
include(CPack)
