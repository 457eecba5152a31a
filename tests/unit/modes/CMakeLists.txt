snake_test(run test_files)
