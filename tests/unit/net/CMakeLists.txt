foreach(name audience listener invitation lockstep presence versions level_lines)
  snake_test(${name} test_net)
endforeach()
