# The benchmark shares the pseudo-terminal and the scratch home.
add_library(pty_harness STATIC harness/pty.c)
target_link_libraries(pty_harness PUBLIC test_home)

add_library(window_harness STATIC
  harness/emulator.c harness/grid.c harness/player.c harness/window.c)
target_compile_definitions(window_harness PRIVATE SNAKE_FOLDER="$<TARGET_FILE_DIR:snake>")
target_link_libraries(window_harness PUBLIC pty_harness test_support PRIVATE snake_curses)
add_dependencies(window_harness snake)

function(terminal_run name)
  add_test(NAME terminal_${name} COMMAND ${ARGN})
  set_tests_properties(terminal_${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS terminal)
endfunction()

foreach(name play keys window looks startup exit saves modes soak type)
  add_executable(terminal_${name}_test ${name}_test.c)
  target_link_libraries(terminal_${name}_test PRIVATE window_harness)
  if(NOT name STREQUAL "type")
    terminal_run(${name} terminal_${name}_test)
  endif()
endforeach()

foreach(type xterm-256color tmux screen linux xterm-direct vt100)
  terminal_run(type_${type} terminal_type_test ${type})
endforeach()

terminal_run(in_tmux sh ${CMAKE_CURRENT_SOURCE_DIR}/tmux_test.sh $<TARGET_FILE:snake>)
