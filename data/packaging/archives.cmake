# The `package` target: a tarball, and a .deb where Debian's tools are installed.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME snake-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Snake authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game of Snake for the terminal")
set(CPACK_PACKAGE_DESCRIPTION "\
Classic Snake with levels, a campaign, duels, an autopilot, high scores,
replays and saved games. It includes libsnake, the rules as a C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "^${PROJECT_SOURCE_DIR}/(build[^/]*/|[.]git(/|$))")
set(CPACK_VERBATIM_VARIABLES ON)

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
  set(CPACK_SNAKE_TRIPLET ${CMAKE_LIBRARY_ARCHITECTURE})
  set(CPACK_SNAKE_STRIP ${CMAKE_STRIP})
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

include(CPack)
