snake_test(run test_files)
snake_test(salvage test_files)
snake_test(par test_files)
snake_test(daily test_files)
