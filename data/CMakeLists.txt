# What is installed beside the game and the library. The levels are not: they are built in.
install(FILES snake.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../LICENSE ../README.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES completions/snake.bash DESTINATION ${share}/bash-completion/completions RENAME snake)
install(FILES completions/snake.zsh DESTINATION ${share}/zsh/site-functions RENAME _snake)
install(FILES completions/snake.fish DESTINATION ${share}/fish/vendor_completions.d)

include(packaging/library.cmake)
include(packaging/archives.cmake)
