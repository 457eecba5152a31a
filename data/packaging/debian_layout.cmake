# CPack runs this on the staged files. It makes them as Debian wants them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(share ${usr}/share)

# move_changed(FROM TO OLD NEW) moves a file, and replaces a text in it.
function(move_changed from to old new)
  file(READ ${from} text)
  string(REPLACE "${old}" "${new}" text "${text}")
  file(REMOVE ${from})
  file(WRITE ${to} "${text}")
endfunction()

execute_process(COMMAND gzip -9n ${share}/man/man6/snake-battlesnake.6 COMMAND_ERROR_IS_FATAL ANY)

# A cross build has no man page for the game, and no completions.
if(EXISTS ${share}/man/man6/snake.6)
  # bsdgames owns snake.6.gz. A suffix on the section is man's way to keep two pages of one name.
  set(page ${share}/man/man6/snake.6)
  move_changed(${page} ${page}term ".TH SNAKE 6 " ".TH SNAKE 6term ")
  execute_process(COMMAND gzip -9n ${page}term COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()

if(CPACK_SNAKE_TRIPLET AND EXISTS ${usr}/lib/pkgconfig)
  move_changed(${usr}/lib/pkgconfig/snake.pc ${usr}/lib/${CPACK_SNAKE_TRIPLET}/pkgconfig/snake.pc
               "{pcfiledir}/.." "{pcfiledir}/../..")
  file(REMOVE_RECURSE ${usr}/lib/pkgconfig)
endif()

file(GLOB_RECURSE archives ${usr}/lib/*.a)
execute_process(COMMAND ${CPACK_SNAKE_STRIP} --strip-debug --remove-section=.comment
                        ${usr}/bin/snake ${archives} COMMAND_ERROR_IS_FATAL ANY)

file(RENAME ${share}/doc/snake/LICENSE ${share}/doc/snake/copyright)
move_changed(${share}/doc/snake/README.md ${share}/doc/snake/README.md "](LICENSE)" "](copyright)")
file(WRITE ${share}/lintian/overrides/snake "\
# /usr/games/snake belongs to bsdgames.
snake: package-section-games-but-contains-no-game
")
