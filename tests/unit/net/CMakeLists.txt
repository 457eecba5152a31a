foreach(name door invitation lockstep presence)
  snake_test(${name} test_net)
endforeach()
