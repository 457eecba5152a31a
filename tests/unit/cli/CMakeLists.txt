snake_test(disk_services test_files snake_cli)
snake_test(drafts test_files test_rig snake_cli)
snake_test(config test_files snake_cli)
