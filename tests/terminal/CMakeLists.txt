# The benchmark shares the pseudo-terminal, the scratch home and the relay.
add_library(pty_harness STATIC harness/pty.c)
target_link_libraries(pty_harness PUBLIC test_home)

add_library(relay_harness STATIC harness/relay.c)
target_link_libraries(relay_harness PUBLIC snake_system)

function(terminal_run name)
  add_test(NAME terminal_${name} COMMAND ${ARGN})
  set_tests_properties(terminal_${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS terminal)
endfunction()

# The tests bring their own terminfo, so that they do not depend on the machine's.
set(terminfo ${CMAKE_CURRENT_BINARY_DIR}/terminfo)
find_program(TIC_PROGRAM tic HINTS ${CURSES_INCLUDE_DIR}/../bin ${CURSES_INCLUDE_DIR}/../../bin)
if(TIC_PROGRAM)
  add_custom_command(OUTPUT terminfo.stamp
                     COMMAND ${TIC_PROGRAM} -x -o ${terminfo} ${CMAKE_CURRENT_SOURCE_DIR}/types.ti
                     COMMAND ${CMAKE_COMMAND} -E touch terminfo.stamp
                     DEPENDS types.ti VERBATIM)
  add_custom_target(test_terminfo ALL DEPENDS terminfo.stamp)
endif()

terminal_run(in_tmux sh ${CMAKE_CURRENT_SOURCE_DIR}/tmux_test.sh $<TARGET_FILE:snake> ${terminfo})

find_path(VTERM_INCLUDE_DIR vterm.h)
find_library(VTERM_LIBRARY vterm)
if(VTERM_INCLUDE_DIR AND VTERM_LIBRARY AND TIC_PROGRAM)
  add_library(window_harness STATIC
    harness/emulator.c harness/grid.c harness/player.c harness/window.c)
  target_compile_definitions(window_harness PRIVATE SNAKE_FOLDER="$<TARGET_FILE_DIR:snake>"
                                                    TERMINFO_FOLDER="${terminfo}")
  target_include_directories(window_harness SYSTEM PRIVATE ${VTERM_INCLUDE_DIR})
  target_link_libraries(window_harness PUBLIC pty_harness test_support
                                       PRIVATE snake_curses ${VTERM_LIBRARY})
  add_dependencies(window_harness snake test_terminfo)
endif()

# terminal_test(NAME PROGRAM [ARGUMENT...]) runs PROGRAM_test.c, or reports that it is skipped.
function(terminal_test name program)
  if(NOT TARGET window_harness)
    terminal_run(${name} sh -c "echo 'skipped: this system lacks libvterm or tic' && exit 77")
    return()
  endif()
  if(NOT TARGET terminal_${program}_test)
    add_executable(terminal_${program}_test ${program}_test.c)
    target_link_libraries(terminal_${program}_test PRIVATE window_harness snake_term snake_curses)
  endif()
  terminal_run(${name} terminal_${program}_test ${ARGN})
endfunction()

foreach(name editor emulator keyboard render play keys sequences link window looks startup exit
             saves menu modes online soak)
  terminal_test(${name} ${name})
endforeach()

foreach(type xterm-256color tmux-256color screen linux xterm-direct vt100)
  terminal_test(type_${type} type ${type})
endforeach()

if(TARGET terminal_online_test)
  target_link_libraries(terminal_online_test PRIVATE relay_harness)
endif()

if(TARGET terminal_window_test)
  add_executable(sleepy_snake ${PROJECT_SOURCE_DIR}/src/cli/main.c harness/sleepy_clock.c)
  target_link_libraries(sleepy_snake PRIVATE snake_cli)
  add_dependencies(terminal_window_test sleepy_snake)
  target_compile_definitions(terminal_window_test PRIVATE SLEEPY_SNAKE="$<TARGET_FILE:sleepy_snake>")
endif()
