foreach(name listener invitation lockstep presence)
  snake_test(${name} test_net)
endforeach()
