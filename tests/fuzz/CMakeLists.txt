# snake_fuzzer(NAME LIBRARY...) runs NAME_fuzz.c on the files of cases/NAME as a test, and with
# SNAKE_FUZZ also builds it as the libFuzzer program NAME_fuzz.
function(snake_fuzzer name)
  add_library(${name}_target OBJECT ${name}_fuzz.c)
  target_link_libraries(${name}_target PUBLIC snake_store ${ARGN})

  add_executable(${name}_cases run_cases.c)
  target_link_libraries(${name}_cases PRIVATE ${name}_target)
  add_test(NAME ${name}_cases COMMAND ${name}_cases ${CMAKE_CURRENT_SOURCE_DIR}/cases/${name})

  if(SNAKE_FUZZ)
    add_executable(${name}_fuzz $<TARGET_OBJECTS:${name}_target>)
    target_link_libraries(${name}_fuzz PRIVATE snake_store ${ARGN} -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name}_fuzz)
  endif()
endfunction()

add_custom_target(fuzzers)
snake_fuzzer(level test_games)
snake_fuzzer(replay)
snake_fuzzer(scores)
snake_fuzzer(settings snake_cli)
snake_fuzzer(script)
snake_fuzzer(app test_rig)

# Tracing comparisons helps a fuzzer to spell keywords. The screens have none, and painting compares
# so much that tracing it takes most of the time.
if(SNAKE_FUZZ)
  foreach(target snake_app snake_core test_rig test_games)
    target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()
