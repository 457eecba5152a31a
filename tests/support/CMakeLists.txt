add_library(test_support STATIC check.c picture.c)
target_link_libraries(test_support PUBLIC snake_core)
