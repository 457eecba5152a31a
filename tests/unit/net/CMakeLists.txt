foreach(name audience server listener invitation lockstep presence versions level_lines)
  snake_test(${name} test_net)
endforeach()
