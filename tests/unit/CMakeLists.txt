# snake_test(NAME LIBRARY...) builds NAME_test.c and runs it under ctest as NAME.
function(snake_test name)
  add_executable(${name}_test ${name}_test.c)
  target_link_libraries(${name}_test PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

snake_test(step)
snake_test(autopilot snake_autopilot)
snake_test(duel_rules)
snake_test(search tictactoe_rules)
