# CPack runs this on the staged files. It moves those that Debian wants elsewhere.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

# bsdgames owns snake.6.gz. A suffix on the section is man's own way to keep two pages of one name.
file(RENAME ${share}/man/man6/snake.6 ${share}/man/man6/snake.6term)
execute_process(COMMAND gzip -9n ${share}/man/man6/snake.6term COMMAND_ERROR_IS_FATAL ANY)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/snake/LICENSE ${share}/doc/snake/copyright)
