# Installs the game, and libsnake so that find_package and pkg-config find it.
if(NOT SNAKE_INSTALL)
  return()
endif()

install(TARGETS snake_core EXPORT snake)
install(DIRECTORY include/snake TYPE INCLUDE)

# The library depends on nothing, so its exported target is the whole of its package.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/snake)
install(EXPORT snake NAMESPACE snake:: FILE snakeConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(snakeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/snakeConfigVersion.cmake DESTINATION ${package_folder})

# Paths are relative to the file, so that they hold wherever the prefix is put or moved.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(data/packaging/snake.pc.in snake.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/snake.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET snake)
  install(TARGETS snake)
  if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set(origin "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
    set_target_properties(snake PROPERTIES INSTALL_RPATH ${origin}/${lib_from_bin})
  endif()
endif()
