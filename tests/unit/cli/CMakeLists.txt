snake_test(disk_services test_files snake_cli)
snake_test(config test_files snake_cli)
