# snake_bench(NAME LIBRARY...) builds NAME_bench.c as the program NAME_bench.
function(snake_bench name)
  add_executable(${name}_bench ${name}_bench.c)
  target_compile_definitions(${name}_bench PRIVATE _XOPEN_SOURCE=700)
  target_link_libraries(${name}_bench PRIVATE ${ARGN} m)
endfunction()

snake_bench(autopilot snake_autopilot)
snake_bench(duel duel_match)
