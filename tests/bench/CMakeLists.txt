add_library(bench_measure STATIC measure.c)
target_link_libraries(bench_measure PUBLIC snake_util m)

# snake_bench(NAME LIBRARY...) builds NAME_bench.c as the program NAME_bench.
function(snake_bench name)
  add_executable(${name}_bench ${name}_bench.c)
  target_link_libraries(${name}_bench PRIVATE bench_measure ${ARGN})
endfunction()

snake_bench(autopilot snake_autopilot)
snake_bench(duel duel_match snake_store)
snake_bench(endless snake_game)
snake_bench(engine snake_core)
snake_bench(maze snake_game)
snake_bench(terminal pty_harness snake_store)
target_sources(terminal_bench PRIVATE meter.c)
target_compile_definitions(terminal_bench PRIVATE SNAKE_PROGRAM="$<TARGET_FILE:snake>")
add_dependencies(terminal_bench snake)

snake_bench(net pty_harness relay_harness)
target_compile_definitions(net_bench PRIVATE SNAKE_PROGRAM="$<TARGET_FILE:snake>")
add_dependencies(net_bench snake)

snake_bench(serve pty_harness test_net snake_system)
target_compile_definitions(serve_bench PRIVATE SNAKE_PROGRAM="$<TARGET_FILE:snake>")
add_dependencies(serve_bench snake)
