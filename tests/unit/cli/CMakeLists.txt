snake_test(disk_host test_files snake_cli)
snake_test(config test_files snake_cli)
