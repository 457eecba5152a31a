# Lets other projects find libsnake, with find_package(snake) or with pkg-config.
include(CMakePackageConfigHelpers)

# The library depends on nothing, so its exported target is the whole of its package.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/snake)
install(EXPORT snake NAMESPACE snake:: FILE snakeConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(snakeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/snakeConfigVersion.cmake DESTINATION ${package_folder})

# Paths are relative to the file, so that they hold wherever the prefix is put or moved.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/snake.pc.in snake.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/snake.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
