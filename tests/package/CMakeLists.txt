# The installed files and the packages are checked by scripts/check-packages.
set_directory_properties(PROPERTIES LABELS once)
add_script_test(mentions mentions_test.sh)
foreach(shell bash zsh fish)
  add_script_test(completion_${shell} completion_test.sh ${shell})
endforeach()
add_script_test(subdirectory subdirectory_test.sh ${CMAKE_COMMAND} ${CMAKE_NM})
add_script_test(one_curses curses_test.sh ${CMAKE_COMMAND})
add_script_test(man_page man_page_test.sh ${PROJECT_BINARY_DIR}/data/snake.6)
add_script_test(desktop_entry desktop_test.sh)
add_script_test(manual manual_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR}
                ${CMAKE_INSTALL_FULL_DOCDIR})

# The subdirectory test runs this example. Building it here holds it to the warnings and to lint.
add_executable(straight_on ${PROJECT_SOURCE_DIR}/examples/library/main.c)
target_link_libraries(straight_on PRIVATE snake::snake)

snake_test(version)
target_compile_definitions(version_test PRIVATE PROJECT_VERSION="${PROJECT_VERSION}"
                                                PROJECT_VERSION_MAJOR=${PROJECT_VERSION_MAJOR}
                                                PROJECT_VERSION_MINOR=${PROJECT_VERSION_MINOR}
                                                PROJECT_VERSION_PATCH=${PROJECT_VERSION_PATCH})
