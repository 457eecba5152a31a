# add_script_test(NAME SCRIPT [ARGUMENT...]) runs a script that is built on support.sh.
function(add_script_test name script)
  add_test(NAME ${name} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script} $<TARGET_FILE:snake> ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 120)
endfunction()

foreach(area bots duel levels maze nsnake_levels output own_bot play program replay scores series serve sim stream usage)
  add_script_test(cli_${area} ${area}_test.sh)
endforeach()

add_script_test(cli_battlesnake battlesnake_test.sh)
set_tests_properties(cli_battlesnake PROPERTIES LABELS once)

# AddressSanitizer cannot start under a limit on memory.
if(NOT SNAKE_SANITIZE)
  add_script_test(cli_memory memory_test.sh)
endif()
