# What is installed beside the game and the library. The levels are not: they are built in.
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/snake.desktop DESTINATION ${share}/applications)
install(FILES desktop/snake.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(PROGRAMS ../examples/battlesnake.py TYPE BIN RENAME snake-battlesnake)
install(FILES snake-battlesnake.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# The manual keeps the layout that it has in the tree, so that its links hold.
install(FILES ../LICENSE TYPE DOC COMPONENT manual)
install(DIRECTORY ../docs ../examples TYPE DOC COMPONENT manual
        PATTERN *.md EXCLUDE PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../README.md ../docs/*.md)
set(unlink_source ${CMAKE_CURRENT_SOURCE_DIR}/packaging/unlink_source.cmake)
foreach(page ${pages})
  set(source ${PROJECT_SOURCE_DIR}/${page})
  set(copy ${CMAKE_CURRENT_BINARY_DIR}/manual/${page})
  add_custom_command(OUTPUT ${copy}
                     COMMAND ${CMAKE_COMMAND} -DPAGE=${source} -DOUTPUT=${copy} -P ${unlink_source}
                     DEPENDS ${source} ${unlink_source} VERBATIM)
  list(APPEND copies ${copy})
  cmake_path(GET page PARENT_PATH folder)
  install(FILES ${copy} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder} COMPONENT manual)
endforeach()
add_custom_target(manual ALL DEPENDS ${copies})

# The man page and the completions are filled in from the game's tables, by a program that must
# run here. A cross build with no emulator goes without them.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(fill_template fill_template.c)
  target_include_directories(fill_template PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(fill_template PRIVATE snake_cli)

  # install_filled(TEMPLATE FOLDER NAME) fills in TEMPLATE.in and installs it as FOLDER/NAME.
  function(install_filled template folder name)
    get_filename_component(file ${template} NAME)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/${template}.in)
    add_custom_command(OUTPUT ${file} COMMAND fill_template ${source} ${file}
                       DEPENDS fill_template ${source} VERBATIM)
    add_custom_target(fill_${file} ALL DEPENDS ${file})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder} RENAME ${name})
  endfunction()

  install_filled(snake.6 ${CMAKE_INSTALL_MANDIR}/man6 snake.6)
  install_filled(completions/snake.bash ${share}/bash-completion/completions snake)
  install_filled(completions/snake.zsh ${share}/zsh/site-functions _snake)
  install_filled(completions/snake.fish ${share}/fish/vendor_completions.d snake.fish)
endif()
