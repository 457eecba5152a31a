# snake_test(NAME LIBRARY...) builds NAME_test.c and runs it under ctest as NAME.
function(snake_test name)
  add_executable(${name}_test ${name}_test.c)
  target_link_libraries(${name}_test PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

# The folders are those of src.
foreach(layer core bots game net store ui draw screens system term cli)
  add_subdirectory(${layer})
endforeach()
