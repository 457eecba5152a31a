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
    if(SNAKE_SANITIZE AND CMAKE_SYSTEM_NAME STREQUAL Linux)
      target_sources(${name}_fuzz PRIVATE large_blocks.c)
      target_link_options(${name}_fuzz PRIVATE LINKER:--wrap=calloc,--wrap=free)
    endif()
    add_dependencies(fuzzers ${name}_fuzz)
  endif()
endfunction()

add_custom_target(fuzzers)
snake_fuzzer(level test_games)
snake_fuzzer(replay)
snake_fuzzer(scores)
snake_fuzzer(settings snake_cli)
snake_fuzzer(script)
snake_fuzzer(guest test_net)
snake_fuzzer(host test_net)
snake_fuzzer(app test_rig)

# Tracing comparisons helps a fuzzer to spell keywords and numbers. It makes a loop several times as
# slow, so only the layers that read text have it.
if(SNAKE_FUZZ)
  foreach(target snake_store snake_cli snake_net)
    target_compile_options(${target} PRIVATE -fsanitize-coverage=trace-cmp)
  endforeach()
  set_source_files_properties(large_blocks.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
